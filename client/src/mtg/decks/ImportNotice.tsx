import { type ReactElement, useEffect } from "react";
import type { CatalogueStatus, ImportState } from "../../../../schema/cards.ts";
import { api, useResource } from "../../shell/api.ts";
import { useSession } from "../../shell/session.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import { counted } from "../words.ts";

const IMPORT_PATH = "/api/admin/cards/import";

function ImportButton({ label, onDone }: { readonly label: string; readonly onDone: () => void }): ReactElement {
  const { value: job, reload } = useResource<ImportState>(IMPORT_PATH);
  useEffect(() => {
    if (job?.state === "done") onDone();
    const timer = job?.state === "running" ? setTimeout(reload, 500) : undefined;
    return () => clearTimeout(timer);
  }, [job, onDone, reload]);
  if (job?.state === "running") {
    return (
      <label className="row">
        {job.phase === "reading" ? "Downloading…" : "Saving…"}
        <progress max={job.total} value={job.total > 0 ? job.done : undefined} />
      </label>
    );
  }
  return (
    <div className="row">
      {job?.state === "failed" && <span className="problem">{job.message}</span>}
      <button type="button" onClick={() => api("post", IMPORT_PATH).then(reload, toastFailure)}>
        {label}
      </button>
    </div>
  );
}

/** Says so while only the starter cards are known, and lets an admin import or update the rest. */
export function ImportNotice(): ReactElement | null {
  const { value: status, reload } = useResource<CatalogueStatus>("/api/cards/status");
  const isAdmin = useSession(({ user }) => user?.role === "admin");
  if (!status || (status.importedAt && !isAdmin)) return null;
  return (
    <div className={status.importedAt ? "panel row spread" : "panel row spread mtg-notice"}>
      {status.importedAt ? (
        <p className="muted">
          {counted(status.imported, "card")}, last imported on {new Date(status.importedAt).toLocaleDateString()}.
        </p>
      ) : (
        <p>
          No cards have been imported yet, so only the {status.cards} starter cards are known.{" "}
          {!isAdmin && (
            <span className="muted">
              Whoever runs this server can add the rest with <code>tickhall cards import</code>.
            </span>
          )}
        </p>
      )}
      {isAdmin && <ImportButton label={status.importedAt ? "Import again" : "Import"} onDone={reload} />}
    </div>
  );
}
