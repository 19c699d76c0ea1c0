import { withoutDigestPrefix } from "../../fql/matcher.js";
import { badRequest } from "../../refusal.js";
import type { BaseImage } from "../../world/model.js";
import { canSee } from "../../world/world.js";
import { type Context, type Handlers, type Schemas, unknownRecord } from "../context.js";
import { nameReaders } from "./fields.js";
import { matcherOf } from "../listing.js";

const visible = ({ world, viewer }: Context): BaseImage[] =>
  world.baseImages.filter((entry) => canSee(viewer, entry.cid));

function toBaseImage({ uuid, id, digest, registry, repository, tag }: BaseImage): Schemas["BaseImage"] {
  return { uuid, image_id: id, image_digest: digest, registry, repository, tag };
}

export const baseImageHandlers: Handlers = {
  CombinedBaseImages(context) {
    const matches = matcherOf<BaseImage>(
      context,
      nameReaders((entry) => entry),
    );
    const most = context.endpoint.operation["x-max-records"]?.value;
    return { resources: visible(context).filter(matches).slice(0, most).map(toBaseImage) };
  },

  CreateBaseImagesEntities({ world, viewer, body }) {
    const nameless = body.base_images.findIndex((entry) => !entry.image_digest && !entry.image_id && !entry.repository);
    if (nameless >= 0) badRequest(`body.base_images.${nameless} needs an image_digest, an image_id or a repository`);

    const created = body.base_images.map(({ image_id, image_digest, registry, repository, tag }): BaseImage => {
      const digest = image_digest && withoutDigestPrefix(image_digest);
      return { uuid: world.random.uuid(), cid: viewer, id: image_id, digest, registry, repository, tag };
    });
    world.baseImages = [...world.baseImages, ...created];
    return { resources: created.map(toBaseImage), affected: created.length };
  },

  DeleteBaseImages(context) {
    const { world, query } = context;
    const entries = visible(context);
    const find = (uuid: string): BaseImage =>
      entries.find((entry) => entry.uuid === uuid) ?? unknownRecord(context, "base image", uuid);
    const removed = new Set(query.ids.map(find));
    world.baseImages = world.baseImages.filter((entry) => !removed.has(entry));
    return { resources: [...removed].map(toBaseImage), affected: removed.size };
  },
};
