// Reads the CSV of users, as a spreadsheet or a person may have saved it.
import { parse } from "csv-parse/sync";
import type { Entry } from "../../jobs/sync/plan.js";
import { ENCODING_ADVICE } from "../shell/text-file.js";
import { checkActive, checkAddresses } from "./users-csv-checks.js";

interface Row {
  line: number;
  cells: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** An export can have several columns for the username. The first of these that has a value counts. */
const USERNAME = ["email", "emailaddress", "primaryemail", "mail", "userprincipalname", "login", "username", "uid"];
const FIRST_NAME = ["firstname", "givenname"];
const LAST_NAME = ["lastname", "surname", "familyname"];
const ROLES = ["roles", "role", "roleids"];

function readRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record(cells: string[], { lines }) {
      rows.push({ line: lines, cells: cells.map((cell) => cell.trim().normalize()) });
      return null;
    },
  });
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** Okta writes `profile.firstName`, and Google `First Name [Required]`. */
const keyOf = (heading: string): string => heading.toLowerCase().replace(/^(profile|user)\.|[[(].*|[^a-z]/gs, "");

const columnsNamed = ({ cells }: Row, names: string[]): number[] =>
  names.flatMap((name) => cells.flatMap((cell, index) => (keyOf(cell) === name ? index : [])));

const isHeader = (row: Row): boolean => [USERNAME, ROLES].every((names) => columnsNamed(row, names).length > 0);

/** The delimiter is the one that gives a header. */
function findTable(text: string): { header: Row; rows: Row[] } {
  let problem = 'No row has the headings "email" and "roles".';
  for (const delimiter of DELIMITERS) {
    try {
      const rows = readRows(text, delimiter);
      const header = rows.find(isHeader);
      if (header) return { header, rows: rows.filter((row) => row.line > header.line && !isHeader(row)) };
    } catch (error) {
      problem = `The file is not valid CSV. ${(error as Error).message}`;
    }
  }
  throw new Error(problem);
}

export function readRoster(text: string): Entry[] {
  const { header, rows } = findTable(text);
  const usernames = columnsNamed(header, USERNAME);
  const [firstName, lastName, roles] = [FIRST_NAME, LAST_NAME, ROLES].map((names) => {
    const [column, second] = columnsNamed(header, names);
    if (second !== undefined) throw new Error(`Line ${header.line}: two columns could be "${names[0]}". Keep one.`);
    return column;
  });

  const entries = rows.map(({ line, cells }): Entry => {
    const cell = (column: number | undefined): string => cells[column ?? -1] ?? "";
    // Taken as empty, the rest of a row that was cut short would revoke its user's roles.
    const unfilled = header.cells.slice(cells.length).find(Boolean);
    if (unfilled) throw new Error(`Line ${line} ends before the column "${unfilled}".`);
    if (cells.findLastIndex(Boolean) > header.cells.findLastIndex(Boolean)) {
      throw new Error(`Line ${line} has more cells than the header. Put quotes around a list of roles.`);
    }
    const names = {
      username: usernames.map(cell).find(Boolean) ?? "",
      firstName: cell(firstName),
      lastName: cell(lastName),
    };
    const written = Object.values(names).join("");
    if (/\ufffd/.test(written + cell(roles)))
      throw new Error(`Line ${line} has a name that did not decode. ${ENCODING_ADVICE}`);
    if (/\p{Cc}/u.test(written))
      throw new Error(`Line ${line} has a line break or another unprintable character in a name.`);
    for (const [column, heading] of header.cells.entries()) {
      if (![firstName, lastName, roles].includes(column)) checkActive(line, keyOf(heading), cell(column));
    }
    return { line, ...names, roles: cell(roles) };
  });
  checkAddresses(
    text,
    entries.map(({ username }) => username),
  );
  return entries;
}
