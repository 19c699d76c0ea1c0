export type { Page, PaginateOptions, Paginator, Progress } from "container-security-client";
