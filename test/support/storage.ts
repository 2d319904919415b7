import { randomUUID } from "node:crypto";
import pg from "pg";
import { newDataDirectory } from "./data-directory.ts";

/** Settings for an empty database: on the PostgreSQL server that TEST_DATABASE_URL names, and otherwise embedded. */
export async function newStorage() {
  if (!process.env.TEST_DATABASE_URL) return { GAME_DATA_DIR: await newDataDirectory(), DATABASE_URL: "" };
  const url = new URL(process.env.TEST_DATABASE_URL);
  const admin = new pg.Client(url.href);
  await admin.connect();
  const name = `tickhall_${randomUUID().replaceAll("-", "")}`;
  await admin.query(`CREATE DATABASE ${name}`).finally(() => admin.end());
  url.pathname = name;
  return { DATABASE_URL: url.href };
}
