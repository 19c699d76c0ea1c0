// Which headers hold a credential. A gateway can call its own anything, so this goes by the name and by the value.
import { SHORT_SECRET_LENGTH } from "./find-secret.js";

const CREDENTIAL_NAME = /auth(?!enticate)|cookie|key|token|secret|pass|session|credential|signature/;
/** These have long values that are no secret, and that people look for in a log. */
const HARMLESS_NAME = /^(accept|content-|user-agent|referer|origin|baggage|b3)|trace|(request|correlation)-?id/;
/** A value as long as this may be a key, whatever its header is called. */
const KEY_LENGTH = 16;

export const isCredentialName = (name: string): boolean => CREDENTIAL_NAME.test(name);

/** The value, and those parts of it that a server may repeat alone: a scheme's token, a cookie, and a cookie's value. */
export function credentialsIn(name: string, value: string): string[] {
  if (!isCredentialName(name) && (value.length < KEY_LENGTH || HARMLESS_NAME.test(name))) return [];
  const pieces = value.split(/[\s;,]+/);
  const parts = [...pieces, ...pieces.map((piece) => piece.slice(piece.indexOf("=") + 1))];
  return [value, ...parts.filter((part) => part.length >= SHORT_SECRET_LENGTH || /=[^=]/.test(part))];
}
