export {
  type Client,
  type ClientEvent,
  type ClientOptions,
  createClient,
  type Fetch,
  type IdList,
  type Region,
  type RequestOptions,
  type Result,
} from "container-security-client";
