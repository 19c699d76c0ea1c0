import { DAY, HOUR } from "../time.js";
import type { Alert, Image } from "./model.js";
import { type Random, times } from "./random.js";
import { pickOwner } from "./seed-images.js";

const KINDS: Pick<Alert, "name" | "description" | "event" | "severity">[] = [
  {
    name: "ReverseShellOpened",
    severity: "Critical",
    event: "NetworkConnect",
    description: "A shell was attached to an outbound connection.",
  },
  {
    name: "ContainerEscapeAttempt",
    severity: "Critical",
    event: "NamespaceChange",
    description: "A process tried to enter the host's namespaces.",
  },
  {
    name: "CredentialFileRead",
    severity: "High",
    event: "FileOpen",
    description: "An unexpected process read a service-account token.",
  },
  {
    name: "BinaryDrift",
    severity: "Medium",
    event: "ProcessStart",
    description: "A program that is not in the image was run.",
  },
  {
    name: "InteractiveSession",
    severity: "Low",
    event: "ProcessStart",
    description: "Someone opened a terminal in the container.",
  },
];
const IMAGES_IN_USE_PER_ALERT = 4;

function usualAlerts(random: Random, inUse: Image[], epoch: number): Alert[] {
  const affected = inUse.filter((_, index) => index % IMAGES_IN_USE_PER_ALERT === 0);
  return affected.map(({ cid, containers, firstSeen: imageFirstSeen }, index) => {
    // One in four is from the last half day, so that a look at recent alerts finds some.
    const span = Math.min(index % 4 === 0 ? 12 * HOUR : 30 * DAY, epoch - imageFirstSeen);
    const lastSeen = epoch - random.below(span / 1000) * 1000;
    const firstSeen = Math.max(imageFirstSeen, lastSeen - random.below(72) * HOUR);
    return {
      ...random.pick(KINDS),
      cid,
      containers: containers.slice(random.below(containers.length)),
      firstSeen,
      lastSeen,
    };
  });
}

/** Without a `count`, the number of alerts follows from that of the images. */
export function seedAlerts(random: Random, images: Image[], epoch: number, count: number | undefined): Alert[] {
  const inUse = images.filter((image) => image.containers.length > 0);
  const usual = usualAlerts(random, inUse, epoch).slice(0, count);
  const further = times((count ?? usual.length) - usual.length, (index): Alert => {
    const { cid, containers } = inUse.length > 0 ? random.pick(inUse) : { cid: pickOwner(random), containers: [] };
    const lastSeen = epoch - random.below((30 * DAY) / 1000) * 1000;
    // Alerts have no ID, so each lasts a second longer than the last, and no two look alike.
    return { ...random.pick(KINDS), cid, containers, firstSeen: lastSeen - (index + 1) * 1000, lastSeen };
  });
  return [...usual, ...further];
}
