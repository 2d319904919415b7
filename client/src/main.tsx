import "./shell/no-eval.ts";
import "./ui/base.css";
import "./ui/controls.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import { restoreSession } from "./shell/session.ts";

void restoreSession();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
