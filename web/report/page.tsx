import { hydrate } from "preact";
import { ReportPage } from "./report.tsx";

const [root, data] = ["report", "page"].map((id) => document.getElementById(id) as HTMLElement);
hydrate(<ReportPage {...JSON.parse(data.textContent)} />, root);
