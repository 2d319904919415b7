import type { ReactElement } from "react";
import { useStatus } from "../shell/api.ts";
import { GAMES } from "../shell/games.ts";

function uptime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return hours >= 24
    ? `${Math.floor(hours / 24)} d ${hours % 24} h`
    : hours > 0
      ? `${hours} h ${minutes % 60} min`
      : `${minutes} min`;
}

export function StatusPage(): ReactElement {
  const { value: status, problem } = useStatus();
  const figures = status && {
    "Players online": status.online,
    Uptime: uptime(status.uptimeSeconds),
    Processes: status.processes,
    Version: status.version,
    Protocol: status.protocol,
  };
  return (
    <div className="page">
      <div className="row spread">
        <h1>Status</h1>
        {status && !problem && <span className="badge lit">● The server is up</span>}
      </div>
      {problem && <p className="problem">{problem} This page keeps trying.</p>}
      <dl className="figures">
        {Object.entries(figures ?? {}).map(([label, figure]) => (
          <div key={label} className="panel">
            <dt className="muted small">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="panel">
        <table>
          <thead>
            <tr>
              <th>Game</th>
              <th>Players</th>
              <th>Open rooms</th>
            </tr>
          </thead>
          <tbody>
            {GAMES.map(({ room, title }) => (
              <tr key={room}>
                <td>{title}</td>
                <td>{status?.games[room]?.players ?? 0}</td>
                <td>{status?.games[room]?.rooms ?? 0}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
