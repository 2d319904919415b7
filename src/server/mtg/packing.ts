import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";

// On the thread pool: cheaper than leaving it to the database, which may share this process.

export function compress(text: string): Promise<Buffer> {
  return promisify(gzip)(text);
}

export async function expand(bytes: Buffer): Promise<string> {
  return (await promisify(gunzip)(bytes)).toString();
}

export function pack(value: unknown): Promise<Buffer> {
  return compress(JSON.stringify(value));
}

export async function unpack<Value>(bytes: Buffer): Promise<Value> {
  return JSON.parse(await expand(bytes)) as Value;
}
