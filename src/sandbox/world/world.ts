import { CLUSTERS, CUSTOMERS, EXAMPLE_BASE_IMAGE_UUID, PARENT, ROLES, UNSEEDED_ROLES } from "./fixtures.js";
import {
  type Alert,
  type BaseImage,
  belongsTo,
  type Customer,
  type Foundation,
  type Image,
  type ImageName,
  type Notice,
  type Package,
  type Role,
  type User,
} from "./model.js";
import { fitPackageCount } from "./package-count.js";
import { Random } from "./random.js";
import { seedAlerts } from "./seed-alerts.js";
import { seedFoundations, seedImages } from "./seed-images.js";
import { seedPackages } from "./seed-packages.js";
import { seedUsers } from "./seed-users.js";

export interface WorldPlan {
  seed: number;
  images: number;
  users: number;
  packages: number | undefined;
  alerts: number | undefined;
  /** The moment that the data leads up to. */
  epoch: number;
}

const CACHED_LISTS = 16;

/** A customer sees itself and its children, and never its parent or a sibling. Only one customer has children. */
export const canSee = (viewer: string, owner: string): boolean => owner === viewer || viewer === PARENT.cid;

export class World {
  /** For records that are made later. */
  readonly random: Random;
  /** For the order of ties, apart from the rest so that a read changes no later record. */
  readonly shuffles: Random;
  readonly users: Map<string, User>;
  /** By name and version. */
  readonly packages: Map<string, Package>;
  /** The parent's packages in a world that has no image to hold them. */
  readonly loosePackages: readonly Package[];
  readonly foundations: readonly Foundation[];
  readonly customers: Customer[] = [...CUSTOMERS];
  readonly clusters = [...CLUSTERS];
  readonly roles = [...ROLES, ...UNSEEDED_ROLES];
  readonly outbox: Notice[] = [];

  #images: Image[];
  readonly #alerts: Alert[];
  #baseImages: readonly BaseImage[] = [];
  #writes = 0;
  readonly #cache = new Map<string, unknown>();

  constructor({ seed, images, users, packages, alerts, epoch }: WorldPlan) {
    const stream = (name: string): Random => new Random(seed, name);
    const catalogue = seedPackages(stream("packages"), epoch);
    const foundations = seedFoundations(stream("foundations"), catalogue);
    this.random = stream("writes");
    this.shuffles = stream("shuffles");
    this.users = new Map(seedUsers(stream("users"), users, epoch).map((user) => [user.uuid, user]));
    this.#images = seedImages(stream("images"), images, foundations, catalogue, epoch);
    const further = packages === undefined ? [] : fitPackageCount(stream("further"), this.#images, packages, epoch);
    this.packages = new Map([...catalogue.flat(), ...further].map((entry) => [entry.nameVersion, entry]));
    this.loosePackages = images === 0 ? further : [];
    this.#alerts = seedAlerts(stream("alerts"), this.#images, epoch, alerts);
    this.foundations = foundations;
    if (images === 0) return;
    foundations.forEach((base, index) => this.register(base, index === 0 ? EXAMPLE_BASE_IMAGE_UUID : undefined));
  }

  get alerts(): readonly Alert[] {
    return this.#alerts;
  }

  addAlert(alert: Alert): void {
    this.#alerts.push(alert);
    this.#cache.clear();
  }

  /** Lists an image among the base images. */
  register({ cid, id, digest, registry, repository, tag }: Foundation, uuid = this.random.uuid()): void {
    this.baseImages = [...this.#baseImages, { uuid, cid, id, digest, registry, repository, tag }];
  }

  findCustomer(cid: string): Customer | undefined {
    return this.customers.find((customer) => customer.cid === cid.toLowerCase());
  }

  rolesOf(cid: string): Role[] {
    return this.roles.filter((role) => belongsTo(role, cid));
  }

  /** Users are changed in place, so whoever may have changed one says so. */
  noteWrite(): void {
    this.#writes++;
  }

  /** Changes whenever a list of users can: after a write, and when a grant expires. */
  userVersion(now: number): unknown {
    const expiries = this.cached(["expiries", this.#writes], () => {
      const grants = [...this.users.values()].flatMap((user) => user.grants);
      return [...new Set(grants.flatMap((grant) => grant.expiresAt ?? []))].sort((a, b) => a - b);
    });
    return [this.#writes, expiries.find((time) => time > now)];
  }

  get baseImages(): readonly BaseImage[] {
    return this.#baseImages;
  }

  set baseImages(baseImages: readonly BaseImage[]) {
    this.#baseImages = baseImages;
    this.#cache.clear();
  }

  addImage(image: Image): void {
    this.#images.push(image);
    this.#cache.clear();
  }

  removeImages(id: string): void {
    const kept = this.#images.filter((image) => image.id !== id);
    if (kept.length === this.#images.length)
      throw new RangeError(`There is no image with the ID ${JSON.stringify(id)}`);
    this.#images = kept;
    this.#cache.clear();
  }

  imagesOf(viewer: string): readonly Image[] {
    return this.cached(["images", viewer], () => this.#images.filter((image) => canSee(viewer, image.cid)));
  }

  usersOf(viewer: string): User[] {
    return [...this.users.values()].filter((user) => canSee(viewer, user.cid));
  }

  /** The entry that registers an image as a base: one of its customer's, all of whose fields agree with it. */
  registrationOf(image: (ImageName & { cid: string }) | undefined): BaseImage | undefined {
    const fields = ["cid", "digest", "id", "repository", "tag", "registry"] as const;
    return (
      image && this.#baseImages.find((entry) => fields.every((field) => !entry[field] || entry[field] === image[field]))
    );
  }

  /** Keeps the latest lists, so that each page of a long listing costs only its own rows. */
  cached<Value>(key: unknown[], compute: () => Value): Value {
    const name = JSON.stringify(key);
    const value = this.#cache.has(name) ? (this.#cache.get(name) as Value) : compute();
    this.#cache.delete(name);
    this.#cache.set(name, value);
    const [oldest = name] = this.#cache.keys();
    if (this.#cache.size > CACHED_LISTS) this.#cache.delete(oldest);
    return value;
  }
}
