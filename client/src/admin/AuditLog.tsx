import type { ReactElement } from "react";
import { PagedTable } from "./PagedTable.tsx";

interface AuditEntry {
  readonly id: number;
  readonly adminName: string;
  readonly action: string;
  readonly target: string;
  readonly detail: Record<string, unknown>;
  readonly createdAt: string;
}

export function AuditLog(): ReactElement {
  return (
    <PagedTable<AuditEntry>
      path="/api/admin/audit"
      empty="No admin has acted yet."
      keyOf={({ id }) => id}
      columns={{
        When: ({ createdAt }) => new Date(createdAt).toLocaleString(),
        Admin: ({ adminName }) => adminName,
        Action: ({ action }) => action.replaceAll("_", " "),
        Detail: ({ detail }) =>
          Object.entries(detail)
            .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
            .join(", "),
        Target: ({ target }) => <code className="small muted">{target}</code>,
      }}
    />
  );
}
