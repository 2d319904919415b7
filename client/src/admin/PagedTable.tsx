import { type ReactElement, type ReactNode, useState } from "react";
import { useResource } from "../shell/api.ts";

const PAGE_SIZE = 25;
const REFRESH_MS = 4000;

interface PagedTableProps<Row> {
  readonly path: string;
  readonly query?: Record<string, string>;
  readonly empty: string;
  readonly keyOf: (row: Row) => string | number;
  /** By heading. */
  readonly columns: Record<string, (row: Row, reload: () => void) => ReactNode>;
}

export function PagedTable<Row>({ path, query, empty, keyOf, columns }: PagedTableProps<Row>): ReactElement {
  const [offset, setOffset] = useState(0);
  const search = new URLSearchParams({ ...query, limit: String(PAGE_SIZE), offset: String(offset) });
  const { value: rows, problem, reload } = useResource<Row[]>(`${path}?${search}`, REFRESH_MS);
  return (
    <div className="panel stack">
      {problem && <p className="problem">{problem}</p>}
      {rows?.length === 0 ? (
        <p className="muted">{empty}</p>
      ) : (
        <div className="table-scroll">
          <table>
            <thead>
              <tr>
                {Object.keys(columns).map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows?.map((row) => (
                <tr key={keyOf(row)}>
                  {Object.entries(columns).map(([heading, cell]) => (
                    <td key={heading}>{cell(row, reload)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {(offset > 0 || rows?.length === PAGE_SIZE) && (
        <div className="row">
          <button className="compact" disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
            Previous
          </button>
          <button
            className="compact"
            disabled={rows?.length !== PAGE_SIZE}
            onClick={() => setOffset(offset + PAGE_SIZE)}
          >
            Next
          </button>
        </div>
      )}
    </div>
  );
}
