// No test may reach a real host, even by mistake.
const realFetch = globalThis.fetch;

globalThis.fetch = (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== "127.0.0.1") throw new Error(`A test tried to reach ${hostname}`);
  return realFetch(input, init);
};

// Nor does it need this machine's certificates, which each Node that a test starts would spend most of its start reading.
delete process.env.NODE_EXTRA_CA_CERTS;
