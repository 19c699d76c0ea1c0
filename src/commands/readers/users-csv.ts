// Reads the CSV of users, as a spreadsheet, a directory or a person may have saved it.
import { type CsvError, parse } from "csv-parse/sync";
import { type Role, ValidationError } from "../../index.js";
import type { Person } from "../../jobs/index.js";
import { ENCODING_ADVICE } from "../shell/text-file.js";
import { checkActive, linesOf, plain } from "./users-csv-checks.js";

/** One person as the file has them. */
interface Entry {
  line: number;
  email: string;
  firstName: string;
  lastName: string;
  /** Role IDs or names, as they were written. */
  roles: string;
}

interface Row {
  line: number;
  cells: string[];
}

interface Table {
  delimiter: string;
  header: Row;
  rows: Row[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** An export can have several columns that could be the login. */
const LOGIN = ["email", "emailaddress", "primaryemail", "mail", "userprincipalname", "login", "username", "uid"];
const FIRST_NAME = ["firstname", "givenname"];
const LAST_NAME = ["lastname", "surname", "familyname"];
const ROLES = ["roles", "role", "roleids"];

const isAddress = (text: string): boolean => /^[^\s@]+@[^\s@]+$/.test(text) && /\.\p{L}+$/u.test(text.slice(-64));

function readRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    on_record(cells: string[]) {
      rows.push({ line, cells: cells.map((cell) => cell.trim().normalize()) });
      line += linesOf(cells.join()).length;
      return null;
    },
  });
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** Okta writes `profile.firstName`, and Google `First Name [Required]`. */
const keyOf = (heading: string): string => heading.toLowerCase().replace(/^(profile|user)\.|[[(].*|[^a-z]/gs, "");

const columnsNamed = ({ cells }: Row, names: string[]): number[] =>
  names.flatMap((name) => cells.flatMap((cell, index) => (keyOf(cell) === name ? index : [])));

const isHeader = (row: Row): boolean => [LOGIN, ROLES].every((names) => columnsNamed(row, names).length > 0);

/** The delimiter is the one that gives a header. */
function findTable(text: string): Table {
  let problem = 'No row has the headings "email" and "roles".';
  for (const delimiter of DELIMITERS) {
    try {
      const rows = readRows(text, delimiter);
      const header = rows.find(isHeader);
      if (header) return { delimiter, header, rows: rows.filter((row) => row.line > header.line && !isHeader(row)) };
    } catch (error) {
      // The parser's own message would quote a cell.
      const { records } = error as CsvError;
      if (text.includes(delimiter))
        problem = `The file is not valid CSV: a quote in row ${Number(records) + 1} is not closed, or has text after it.`;
    }
  }
  throw new Error(problem);
}

/** A line that reads like someone's row and gave none is above the header, or was swallowed by a stray quote. */
function checkNoRowIsLost(text: string, { delimiter, header, rows }: Table, logins: number[]): void {
  const starts = new Set(rows.map(({ line }) => line));
  const listed = new Set(rows.flatMap(({ cells }) => logins.map((column) => plain(cells[column] ?? ""))));
  for (const [index, line] of linesOf(text).entries()) {
    if (starts.has(index + 1)) continue;
    const cells = line.split(delimiter).map(plain);
    const addresses = logins.map((column) => cells[column] ?? "").filter(isAddress);
    if (cells.length < header.cells.length || addresses.every((address) => listed.has(address))) continue;
    const why = index + 1 < header.line ? "is above the header" : "is inside a quoted cell. Close the quote before it";
    throw new Error(`Line ${index + 1} looks like a user's row, but ${why}.`);
  }
}

function readLogin({ line, cells }: Row, header: Row, logins: number[]): string {
  const filled = logins.filter((column) => cells[column]);
  const [first = filled[0] ?? -1, ...others] = filled.filter((column) => isAddress(cells[column] ?? ""));
  const login = cells[first] ?? "";
  const rival = others.find((column) => cells[column]?.toLowerCase() !== login.toLowerCase());
  if (rival !== undefined) {
    throw new Error(
      `Line ${line} has different addresses under "${header.cells[first]}" and "${header.cells[rival]}". ` +
        "Remove the one of these columns that does not hold the login.",
    );
  }
  if (!login) throw new Error(`Line ${line} has no address.`);
  return login;
}

function checkWidth({ line, cells }: Row, header: Row): void {
  // Taken as empty, the rest of a row that was cut short would revoke its user's roles.
  const unfilled = header.cells.slice(cells.length).find(Boolean);
  if (unfilled) throw new Error(`Line ${line} ends before the column "${unfilled}".`);
  if (cells.findLastIndex(Boolean) > header.cells.findLastIndex(Boolean))
    throw new Error(`Line ${line} has more cells than the header. Put quotes around a list of roles.`);
}

function checkText({ line, email, firstName, lastName, roles }: Entry): void {
  const names = email + firstName + lastName;
  if (/\ufffd/.test(names + roles)) throw new Error(`Line ${line} has a name that did not decode. ${ENCODING_ADVICE}`);
  if (/\p{Cc}/u.test(names))
    throw new Error(`Line ${line} has a line break or another unprintable character in a name.`);
  const isAnothers = (name: string): boolean => /\S@\S/.test(name) && plain(name) !== plain(email);
  // The text is not repeated, since a cell that has slipped could be a password.
  if (isAnothers(firstName) || isAnothers(lastName))
    throw new Error(`Line ${line} has an @ in a name, so its cells may be in the wrong columns.`);
}

export function readUsersCsv(text: string): Entry[] {
  const table = findTable(text);
  const { header, rows } = table;
  const logins = columnsNamed(header, LOGIN);
  const [firstName, lastName, roles] = [FIRST_NAME, LAST_NAME, ROLES].map((names) => {
    const [column, second] = columnsNamed(header, names);
    if (second !== undefined) throw new Error(`Line ${header.line}: two columns could be "${names[0]}". Keep one.`);
    return column;
  });
  checkNoRowIsLost(text, table, logins);

  return rows.map((row): Entry => {
    const cell = (column: number | undefined): string => row.cells[column ?? -1] ?? "";
    checkWidth(row, header);
    const email = readLogin(row, header, logins);
    const entry = { line: row.line, email, firstName: cell(firstName), lastName: cell(lastName), roles: cell(roles) };
    checkText(entry);
    for (const [column, heading] of header.cells.entries()) {
      if (![firstName, lastName, roles].includes(column)) checkActive(row.line, keyOf(heading), cell(column));
    }
    return entry;
  });
}

/** A comma can stand between two roles, or within one's own name. */
export const needsRoleNames = (entries: Entry[]): boolean => entries.some(({ roles }) => roles.includes(","));

export function toPeople(entries: Entry[], known: Role[]): Person[] {
  const names = new Set(known.map(({ display_name }) => display_name?.toLowerCase()));
  const split = (cell: string): string[] =>
    cell
      .split(/[;|\r\n]/)
      .flatMap((part) => (names.has(part.trim().toLowerCase()) ? part : part.split(",")))
      .filter((name) => name.trim());
  return entries.map(({ email, firstName, lastName, roles }) => ({ email, firstName, lastName, roles: split(roles) }));
}

/** The planner knows a person by their place in its list, and the user by their line. */
export function withLine(error: unknown, entries: Entry[]): Error {
  const index = error instanceof ValidationError && /^people\[(\d+)/.exec(error.parameter ?? "")?.[1];
  return index ? new Error(`Line ${entries[Number(index)]?.line}: ${error.message}`) : (error as Error);
}
