const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Positions in `cellXfs` below. Text has Excel's text format, so that `0110` and `=x` survive an edit too. */
export const STYLE = { text: 1, date: 2, header: 3 };

const STYLES = `${PROLOG}<styleSheet xmlns="${MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export const SHEET_START = `${PROLOG}<worksheet xmlns="${MAIN}">
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>`;
export const SHEET_END = "</sheetData></worksheet>";

const relations = (targets: string[][]) =>
  `${PROLOG}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, path], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`)
    .join("")}</Relationships>`;

/** Everything in a workbook but its sheets, by path in the zip. */
export function workbookParts(sheetCount: number): Record<string, string> {
  const numbers = Array.from({ length: sheetCount }, (_, index) => index + 1);
  const parts = [...numbers.map((number) => ["worksheet", `worksheets/sheet${number}.xml`]), ["styles", "styles.xml"]];
  const types = [["sheet.main", "workbook.xml"], ...parts].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const sheets = numbers.map((number) => `<sheet name="Sheet${number}" sheetId="${number}" r:id="rId${number}"/>`);
  return {
    "[Content_Types].xml": `${PROLOG}<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `${PROLOG}<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews><sheets>${sheets.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(parts),
    "xl/styles.xml": STYLES,
  };
}
