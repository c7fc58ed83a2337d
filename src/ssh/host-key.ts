import { createHash, randomBytes } from "node:crypto";
import { chmodSync, existsSync, linkSync, rmSync, statSync } from "node:fs";
import ssh2, { type ParsedKey } from "ssh2";
import { InputError } from "../core/errors.js";
import { errorCode, fileError, readBytes, writeAtomically } from "../system/files.js";

const MAX_KEY_BYTES = 65536;
const OWNER_ONLY = 0o600;

export interface HostKey {
  readonly text: Buffer;
  readonly fingerprint: string;
}

/** As `ssh-keygen -l` prints it. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash("sha256").update(publicKey).digest("base64").replace(/=+$/, "")}`;
}

/** Undefined for anything but a key that ssh2 can use. */
export function parseKey(text: string | Buffer): ParsedKey | undefined {
  try {
    const key = ssh2.utils.parseKey(text);
    return key instanceof Error ? undefined : key;
  } catch {
    return undefined;
  }
}

/** Makes the key on first use. A damaged one is never replaced, since every client would raise an alarm. */
export function loadHostKey(path: string): HostKey {
  if (!existsSync(path)) keep(path, generateHostKey());
  const text = readBytes(path, MAX_KEY_BYTES);
  const key = parseKey(text);
  if (!key?.isPrivateKey())
    throw new InputError(
      `${path} is not a private key without a passphrase; restore it, or remove it to get a new one`,
    );
  try {
    if (statSync(path).mode & 0o077) chmodSync(path, OWNER_ONLY);
  } catch (error) {
    throw fileError("keep others from reading", path, error);
  }
  return { text, fingerprint: fingerprintOf(key.getPublicSSH()) };
}

/** About one in 250 of the keys that ssh2 generates is malformed. */
export function generateHostKey(): string {
  for (;;) {
    const text = ssh2.utils.generateKeyPairSync("ed25519").private;
    if (parseKey(text)) return text;
  }
}

/** A link fails if the name is taken, so hosts that start together end up with one key. */
function keep(path: string, text: string): void {
  const draft = `${path}.${randomBytes(4).toString("hex")}`;
  writeAtomically(draft, text, { makeFolder: true, mode: OWNER_ONLY });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw fileError("write", path, error);
  } finally {
    rmSync(draft, { force: true });
  }
}
