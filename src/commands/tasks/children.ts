import { listChildren } from "../../jobs/index.js";
import { listFlags, printList, recordWith } from "../formats/print-list.js";
import { type Command, SANDBOX_FLAG } from "../shell/command.js";

const record = recordWith(["cid", "name"], ["cid", "name"]);

export const command: Command = {
  description: "Lists a parent's child customers. It needs the scope Flight Control: Read.",
  flags: [...listFlags(record), SANDBOX_FLAG],
  example: "container-security children --sandbox",

  async run(given, shell) {
    const { parent } = await shell.connect(given);
    await printList(given, shell, {
      record,
      whenEmpty: "No children.",
      read: async (emit) => emit(await listChildren(parent)),
    });
  },
};
