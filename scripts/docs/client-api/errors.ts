export {
  ApiError,
  AuthError,
  ConnectionError,
  ContainerSecurityError,
  PaginationError,
  TimeoutError,
  ValidationError,
} from "container-security-client";
