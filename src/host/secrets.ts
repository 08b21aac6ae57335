// Foundry sends every document to every client, so a secret is stored sealed under a key that only GMs' clients load.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce, randomBytes, type Cipher } from "@noble/ciphers/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Both are in hexadecimal. The id is worked out from the key, and gives nothing of it away. */
export interface SecretKey {
  id: string;
  key: string;
}

/** How the text of a secret begins: sealed, before its key's id; and in the clear, as JSON. */
export const SEALED_MARK = "clanCroweSealed:";
export const CLEAR_MARK = '{"clanCroweSecret":';

const USUAL_ROOM = 1024;
const MOST_ROOM = 64 * USUAL_ROOM;
const BLOCK = 256;
const SPACE = 32;

/** As the room of a large secret: it is deflated before it is sealed, since sealed text no longer deflates. */
export const PACKED = 0;
/** The first byte of a deflated secret. JSON never starts with it. */
const DEFLATED = 0;

function deflated(bytes: Uint8Array): Uint8Array {
  const packed = deflateSync(bytes);
  const marked = new Uint8Array(packed.length + 1).fill(DEFLATED);
  marked.set(packed, 1);
  return marked;
}

const textIn = (bytes: Uint8Array): string => strFromU8(bytes[0] === DEFLATED ? inflateSync(bytes.subarray(1)) : bytes);

/** Every key that this client has, by id. A player's has none. */
export const keyring = new Map<string, string>();

let sealingId: string | undefined;

const keyListeners: (() => void)[] = [];

/** Calls `listener` on a GM's client whenever keys have been loaded, or sealing may have started or stopped. */
export const onKeysChange = (listener: () => void): void => void keyListeners.push(listener);

/** Names the key that new secrets are sealed under. With none, they are stored in the clear. */
export function sealUnder(id: string | undefined): void {
  sealingId = id;
  for (const listener of keyListeners) listener();
}

export const isSealing = (): boolean => !!sealingId;

export function secretKey(key: string = bytesToHex(randomBytes(32))): SecretKey {
  const tag = xchacha20poly1305(hexToBytes(key), new Uint8Array(24)).encrypt(new Uint8Array());
  return { id: bytesToHex(tag.subarray(0, 6)), key };
}

const cipherFor = (key: string): Cipher => managedNonce(xchacha20poly1305)(hexToBytes(key));

export const isSealed = (text: unknown): text is string => typeof text === "string" && text.startsWith(SEALED_MARK);

export const keyIdOf = (sealed: string): string => sealed.split(":", 2)[1]!;

/** The bytes that this data takes up when it is sealed, before it is padded. */
export const roomFor = (data: unknown): number =>
  strToU8(JSON.stringify({ clanCroweSecret: data, room: MOST_ROOM })).length;

/** The given room, or if these bytes overflow it, one that is rounded up so as to tell little of them. */
export const roomHolding = (bytes: number, room: number): number =>
  bytes <= room ? room : Math.ceil(bytes / BLOCK) * BLOCK;

/**
 * The text to store for a secret. All secrets that fit in `room` bytes are equally long. While there is no key to seal
 * under, the text is JSON in the clear, and it is sealed where it lies once there is one.
 */
export function seal(data: unknown, room: number = USUAL_ROOM): string {
  const json = JSON.stringify({ clanCroweSecret: data ?? null, room });
  if (!sealingId) return json;
  const bytes = room === PACKED ? deflated(strToU8(json)) : strToU8(json);
  const padded = new Uint8Array(roomHolding(bytes.length, room)).fill(SPACE);
  padded.set(bytes);
  const sealed = cipherFor(keyring.get(sealingId)!).encrypt(padded);
  return `${SEALED_MARK}${sealingId}:${btoa(strFromU8(sealed, true))}`;
}

function contentsOf<Data>(text: string): { clanCroweSecret?: Data; room?: number } {
  const key = isSealed(text) ? keyring.get(keyIdOf(text)) : undefined;
  if (isSealed(text) && !key) return {};
  try {
    const json = key ? textIn(cipherFor(key).decrypt(strToU8(atob(text.split(":")[2]!), true))) : text;
    return Object(JSON.parse(json));
  } catch {
    // Whoever owns a document can write anything on it.
    return {};
  }
}

/** What `seal` was given. It is undefined if this client lacks the key, or if the text has been tampered with. */
export const open = <Data>(sealed: string): Data | undefined => contentsOf<Data>(sealed).clanCroweSecret;

/** The same secret as `seal` would store it now. One that cannot be opened stays as it is. */
export function sealedAnew(text: string): string {
  const { clanCroweSecret, room } = contentsOf(text);
  return clanCroweSecret === undefined ? text : seal(clanCroweSecret, Math.min(Number(room) || 0, MOST_ROOM));
}
