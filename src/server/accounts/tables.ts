import { EntitySchema } from "typeorm";
import type { Role } from "../../../schema/accounts.ts";

export interface AccountRow {
  id: string;
  name: string;
  email: string | null;
  passwordHash: string | null;
  /** The `sub` of another backend's token. A column of its own, so that it never matches a local id or email. */
  externalSubject: string | null;
  role: Role;
  /** Null unless the account is banned. */
  banReason: string | null;
  createdAt: Date;
}

export const AccountTable = new EntitySchema<AccountRow>({
  name: "accounts",
  columns: {
    id: { type: "uuid", primary: true },
    name: { type: "text" },
    email: { type: "text", nullable: true },
    passwordHash: { name: "password_hash", type: "text", nullable: true },
    externalSubject: { name: "external_subject", type: "text", nullable: true },
    role: { type: "text" },
    banReason: { name: "ban_reason", type: "text", nullable: true },
    createdAt: { name: "created_at", type: "timestamptz" },
  },
});

export interface AuditRow {
  id: number;
  adminId: string | null;
  adminName: string;
  action: string;
  target: string;
  detail: object;
  createdAt: Date;
}

export const AuditTable = new EntitySchema<AuditRow>({
  name: "audit_log",
  columns: {
    id: { type: "bigint", primary: true, generated: "increment" },
    adminId: { name: "admin_id", type: "uuid", nullable: true },
    adminName: { name: "admin_name", type: "text" },
    action: { type: "text" },
    target: { type: "text" },
    detail: { type: "json" },
    createdAt: { name: "created_at", type: "timestamptz", createDate: true },
  },
});

export const ACCOUNT_TABLES: EntitySchema[] = [AccountTable, AuditTable];
