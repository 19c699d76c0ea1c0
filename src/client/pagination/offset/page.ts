// One reply of an offset list, as the reader sees it.
import type { Meta } from "../../../../generated/types.js";
import type { OffsetPaging } from "../../types/rules.js";
import { hashRecord, numberCopies } from "../record-identity.js";
import type { Row } from "../run.js";
import type { Key, SortKey } from "./sort-key.js";

export interface Range {
  offset: number;
  limit: number;
}

/** What stands at one offset of a list. */
export interface Entry {
  id: string;
  /** The value that the list is sorted by, if its records show that. */
  key?: Key | undefined;
  /** Whether an earlier record of its page looks just the same. */
  isCopy?: boolean;
}

export interface ServicePage {
  offset: number;
  rows: Row[];
  /** One for each offset that the page covers. */
  entries: Entry[];
  meta: Meta;
  /** As the service gave it, so it may be capped or wrong. */
  total: number | undefined;
  /** Whether it is shorter than the service was willing to make it. */
  isShort: boolean;
  isNotFound?: boolean;
}

export const endOf = ({ offset, entries }: ServicePage): number => offset + entries.length;

/** The lowest ID stands for a group, so that the order of the rows within it does not matter. */
function onePerGroup(rows: (Row & Entry)[], groupFields: string[]): Entry[] {
  const groups = new Map<string, Entry>();
  for (const row of rows) {
    const group = hashRecord(row.record, groupFields);
    if (row.id <= (groups.get(group) ?? row).id) groups.set(group, row);
  }
  return [...groups.values()];
}

export function toServicePage(
  { offset, limit }: Range,
  { records, meta }: { records: unknown[]; meta: Meta },
  { identity, group }: OffsetPaging,
  sortKey: SortKey | undefined,
): ServicePage {
  const hashes = records.map((record) => hashRecord(record, identity));
  const rows = numberCopies(hashes).map((id, index) => {
    const record = records[index];
    return { record, id, key: sortKey?.of(record), isCopy: id !== hashes[index] };
  });
  // More rows than the limit show that the service counts groups, such as images that have a row for each finding.
  const entries = group && rows.length > limit ? onePerGroup(rows, group.fields) : rows;
  const { total, limit: allowed } = meta.pagination ?? {};
  const isShort = entries.length < Math.min(limit, allowed || limit);
  return { offset, rows, entries, meta, total: Number.isSafeInteger(total) ? total : undefined, isShort };
}
