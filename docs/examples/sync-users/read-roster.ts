// Reads the CSV of users, as a spreadsheet or a person may have saved it.
import { parse } from "csv-parse/sync";
import { readText } from "../read-text.js";

export interface Entry {
  line: number;
  username: string;
  firstName: string;
  lastName: string;
  /** Role IDs or names, as they were written. */
  roles: string;
}

export interface Roster {
  text: string;
  entries: Entry[];
}

interface Row {
  line: number;
  cells: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const HEADINGS = {
  username: ["email", "emailaddress", "username", "uid"],
  firstName: ["firstname", "givenname"],
  lastName: ["lastname", "surname", "familyname"],
  roles: ["roles", "role", "roleids"],
};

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

const columnsNamed = ({ cells }: Row, names: string[]): number[] =>
  cells.flatMap((cell, index) => (names.includes(cell.toLowerCase().replace(/[^a-z]/g, "")) ? index : []));

const isHeader = (row: Row): boolean =>
  [HEADINGS.username, HEADINGS.roles].every((names) => columnsNamed(row, names).length > 0);

/** The delimiter is the one that gives a header. */
function findTable(text: string): { header: Row; rows: Row[] } {
  let problem = 'No row has the headings "email" and "roles".';
  for (const delimiter of DELIMITERS) {
    try {
      const rows = readRows(text, delimiter);
      const header = rows.find(isHeader);
      if (header) return { header, rows: rows.filter((row) => !isHeader(row)) };
    } catch (error) {
      problem = `The file is not valid CSV. ${(error as Error).message}`;
    }
  }
  throw new Error(problem);
}

export function readRoster(path: string): Roster {
  const text = readText(path);
  const { header, rows } = findTable(text);
  const [username, firstName, lastName, roles] = Object.values(HEADINGS).map((names) => {
    const [column, second] = columnsNamed(header, names);
    if (second !== undefined) throw new Error(`Line ${header.line}: two columns could be "${names[0]}". Keep one.`);
    return column;
  });

  // A title may stand above the header, but a user may not.
  const isUser = ({ cells }: Row): boolean =>
    /^\S+@\S+$/.test(cells[username ?? 0] ?? "") && Boolean(cells[roles ?? 0]);
  const misplaced = rows.find((row) => row.line < header.line && isUser(row));
  if (misplaced) {
    throw new Error(
      `Line ${misplaced.line} is a user's row, but it stands above the header. Was the header sorted with the rows?`,
    );
  }

  const entries = rows
    .filter(({ line }) => line > header.line)
    .map(({ line, cells }) => {
      function cell(column: number | undefined): string {
        if (column === undefined) return "";
        // Taken as empty, a row that was cut short would revoke its user's roles.
        if (column >= cells.length) throw new Error(`Line ${line} ends before the column "${header.cells[column]}".`);
        return cells[column] ?? "";
      }
      if (cells.some((value, column) => value && column > header.cells.findLastIndex(Boolean))) {
        throw new Error(`Line ${line} has more cells than the header. Put quotes around a list of roles.`);
      }
      if (/[\p{Cc}\ufffd]/u.test(cell(username) + cell(firstName) + cell(lastName))) {
        throw new Error(`Line ${line} has a line break or another unprintable character in a name.`);
      }
      return {
        line,
        username: cell(username),
        firstName: cell(firstName),
        lastName: cell(lastName),
        roles: cell(roles),
      };
    });
  return { text, entries };
}
