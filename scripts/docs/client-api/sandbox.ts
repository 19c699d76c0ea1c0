export * from "container-security-client/sandbox";
