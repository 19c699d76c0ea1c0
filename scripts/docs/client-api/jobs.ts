export * from "container-security-client/jobs";
