import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, truncateSync, utimesSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { bundleOf, runCommand, startProgram } from "../support/process.js";
import { CLI, command, stubService } from "../support/command.js";
import { jsonLines, service, temporaryFile } from "../support/service.js";
import { ok } from "../support/stub.js";

const EXPORT = "ReadCombinedImagesExport";
const read = (path) => jsonLines(readFileSync(path, "utf8"));

test("it runs on the sandbox as it is", async () => {
  const path = temporaryFile("images.jsonl");
  expect((await command({}, "export-inventory", path, "--sandbox")).stdout).toBe(`Wrote 500 images to ${path}\n`);
  expect(read(path)).toHaveLength(500);
});

test("killed twice, it resumes with no row lost or repeated", async () => {
  const { sandbox, env, client } = await service({ images: 10_300 });
  const path = temporaryFile("images.jsonl");
  const rowsSaved = () => JSON.parse(readFileSync(`${path}.state`, "utf8")).state.rows;

  for (const [skip, atLeast] of [
    [30, 2_000],
    [60, 6_000],
  ]) {
    sandbox.failNext(EXPORT, { kind: "hang", skip });
    const child = startProgram(CLI, ["export-inventory", path], env);
    await vi.waitFor(() => expect(rowsSaved()).toBeGreaterThan(atLeast), { timeout: 20_000, interval: 5 });
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(existsSync(path)).toBe(false);
    // As if the kill had come between writing a page and saving its checkpoint.
    appendFileSync(`${path}.partial`, '{"image_id":"again"}\n{"image_');
    sandbox.reset();
  }

  expect((await command(env, "export-inventory", path)).status).toBe(0);
  expect(sandbox.requests.length).toBeLessThan(65);
  expect(read(path)).toEqual(await client.images[EXPORT].paginate().toArray());
  expect([existsSync(`${path}.state`), existsSync(`${path}.partial`)]).toEqual([false, false]);
});

test("it refuses another login's progress, and starts again if the partial file has lost rows", async () => {
  const { sandbox, env } = await service({ images: 350 });
  const path = temporaryFile("images.jsonl");
  sandbox.failNext(EXPORT, { status: 403, skip: 2, times: 100 });
  expect((await command(env, "export-inventory", path)).status).toBe(2);
  sandbox.reset();

  expect(await command({}, "export-inventory", path, "--sandbox")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("other credentials"),
  });
  truncateSync(`${path}.partial`, 10);
  await command(env, "export-inventory", path);
  expect(new Set(read(path).map((row) => row.image_id)).size).toBe(350);
});

test("each child gets its own file, and one that fails stops no other", async () => {
  const { sandbox, env } = await service();
  const cids = ["a", "b"].map((name) => sandbox.addCustomer({ name }).cid);
  for (const cid of [undefined, ...cids]) sandbox.addImage({ cid, repository: `of-${cid}`, containers: 1 });
  const path = temporaryFile("images.jsonl");
  const stranger = "f".repeat(32);
  expect(await command(env, "export-inventory", path, stranger, ...cids)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`FAILED for the customer ${stranger}`),
  });
  const fileOf = (cid) => path.replace(".jsonl", `.${cid}.jsonl`);
  expect(cids.map((cid) => read(fileOf(cid)))).toMatchObject(cids.map((cid) => [{ repository: `of-${cid}` }]));
  expect(existsSync(fileOf(stranger))).toBe(false);
});

test("it exports many children with few open files", async () => {
  const { sandbox, env } = await service();
  const cids = Array.from({ length: 120 }, (_, index) => sandbox.addCustomer({ name: `Child ${index}` }).cid);
  const program = [process.execPath, bundleOf(CLI), "export-inventory", temporaryFile("images.jsonl")];
  const { status, stdout } = await runCommand(
    "bash",
    ["-c", 'ulimit -n 100; exec "$@"', "-", ...program, ...cids],
    env,
  );
  expect([status, stdout.match(/Wrote/g).length]).toEqual([0, 120]);
});

test("an empty list does not empty a file that has images", async () => {
  const { env } = await service({ images: 5 });
  const path = temporaryFile("images.jsonl");
  await command(env, "export-inventory", path);
  const outage = await stubService(() => ok([], { pagination: { total: 0 } }));
  expect([await command(outage.env, "export-inventory", path), read(path).length]).toMatchObject([
    { status: 2, stderr: expect.stringContaining("left as it is") },
    5,
  ]);
  expect((await command(env, "export-inventory", path)).status).toBe(0);
});

test("a partial file that is over a day old is not resumed", async () => {
  const { sandbox, env } = await service({ images: 350 });
  const path = temporaryFile("images.jsonl");
  sandbox.failNext(EXPORT, { status: 403, skip: 1, times: 100 });
  await command(env, "export-inventory", path);
  sandbox.reset();
  sandbox.removeImage(read(`${path}.partial`)[0].image_id);
  const yesterday = new Date(Date.now() - 25 * 3_600_000);
  utimesSync(`${path}.partial`, yesterday, yesterday);
  expect([(await command(env, "export-inventory", path)).stderr, read(path).length]).toEqual([
    expect.stringContaining("starts again"),
    349,
  ]);
});
