import { render } from "preact-render-to-string";
import type { Page } from "../../src/corpus/report/summary.ts";
import { ReportPage } from "./report.tsx";

/** The page as it looks before its script runs. */
export const drawPage = (page: Page): string => render(<ReportPage {...page} />);
