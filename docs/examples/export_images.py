"""Writes every image to a JSON Lines file, which gets its name only if the count adds up.

Usage: python3 export_images.py <file> [filter]
It needs httpx, and the client.py that Redocly generates from the spec.
"""

import json
import os
import sys
import time
from email.utils import parsedate_to_datetime

import httpx
from client import ApiError, ApiTimeoutError, Client, encode

PAGE_SIZE = 100
# Offsets must stay below this, and a total of this may mean that the service stopped counting.
WINDOW = 10_000
TRIES = 3
MOST_WAITS = 10
# From the operation's description. The spec names three more, which only the expanded export has.
IDENTITY = ("cid", "registry", "repository", "tag", "image_id", "image_digest", "first_seen")


class IncompleteList(Exception):
    pass


def seconds_to_wait(reply):
    """The header's time is on the server's clock, which need not agree with ours."""
    date = reply.headers.get("Date")
    now = parsedate_to_datetime(date).timestamp() if date else time.time()
    retry_at = float(reply.headers.get("X-RateLimit-RetryAfter", now + 5))
    return min(max(retry_at - now, 1), 60)


def send_within_limit(request):
    """A step of an httpx auth flow. A call that got a 429 did not run, so it is safe to repeat."""
    for _ in range(MOST_WAITS):
        reply = yield request
        if reply.status_code != 429:
            break
        time.sleep(seconds_to_wait(reply))
    return reply


class Login(httpx.Auth):
    """Renews the token before it expires and once after a 401, and waits out the rate limit."""

    requires_response_body = True

    def __init__(self, base_url, client_id, client_secret):
        self.token_url = f"{base_url}/oauth2/token"
        self.form = {"client_id": client_id, "client_secret": client_secret}
        self.token = None
        self.renew_at = 0

    def auth_flow(self, request):
        for is_replay in (False, True):
            if is_replay or time.time() >= self.renew_at:
                yield from self.log_in(request.extensions)
            request.headers["Authorization"] = f"Bearer {self.token}"
            reply = yield from send_within_limit(request)
            if reply.status_code != 401:
                return

    def log_in(self, timeouts):
        reply = yield from send_within_limit(httpx.Request("POST", self.token_url, data=self.form, extensions=timeouts))
        issued = reply.raise_for_status().json()
        self.token = issued["access_token"]
        self.renew_at = time.time() + issued["expires_in"] * 0.9


def read_page(api, fql, offset):
    if offset + PAGE_SIZE >= WINDOW:
        raise IncompleteList("Too many images share one first_seen.")
    for attempt in range(TRIES):
        time.sleep(attempt)
        reply = api.get_combined_images(filter=fql, sort="first_seen.asc", limit=PAGE_SIZE, offset=offset)
        images = reply.resources or []
        total = reply.meta and reply.meta.pagination and reply.meta.pagination.total or 0
        is_cut_short = len(images) < PAGE_SIZE and offset + len(images) < total
        if not reply.errors and not is_cut_short:
            return images, total
    raise IncompleteList(f"A page was still incomplete after {TRIES} tries.")


def identity_of(image):
    return tuple(getattr(image, field) for field in IDENTITY)


def read_images(api, own_filter):
    """Yields each image once, by the method of "Reading a whole list" in the spec."""
    seen, seen_under_bound = {}, set()
    fql, bound, offset = own_filter, None, 0
    counted = None
    while True:
        page, total = read_page(api, fql, offset)
        if bound and offset == 0 and (not page or page[0].first_seen != bound):
            raise IncompleteList(f"The service did not go on from {bound}. Run the export again.")
        if not counted and total != WINDOW:
            counted = (fql, total, sum(first_seen != bound for first_seen in seen.values()))
        for image in page:
            identity = identity_of(image)
            if identity in seen_under_bound:
                raise IncompleteList(f"The images of {bound} changed order between pages, so some may be missing.")
            seen_under_bound.add(identity)
            if identity not in seen:
                seen[identity] = image.first_seen
                yield image

        if len(page) < PAGE_SIZE:
            return check_count(api, len(seen), *counted)
        last = page[-1].first_seen
        if last is None:
            raise IncompleteList("An image has no first_seen, so the list cannot be read past it.")
        if last == bound:
            offset += len(page)
        else:
            bound, offset, seen_under_bound = last, 0, set()
            fql = f"({own_filter})+first_seen:>='{bound}'" if own_filter else f"first_seen:>='{bound}'"


def check_count(api, received, fql, total, earlier):
    """`fql` is the first query that had a true total, and `earlier` is how many images lie before its bound."""
    # Images may have been deleted meanwhile, so a lower total now is enough.
    if received < earlier + total and received < earlier + read_page(api, fql, 0)[1]:
        raise IncompleteList(f"Only {received} of {earlier + total} images came.")


def export(api, path, fql):
    written = 0
    # The file gets its real name last, so that nobody takes half an export for a whole one.
    with open(f"{path}.partial", "w", encoding="utf-8") as file:
        for image in read_images(api, fql):
            file.write(json.dumps(encode(image)) + "\n")
            written += 1
    os.replace(f"{path}.partial", path)
    print(f"Wrote {written} images to {path}")


def stop(problem):
    print(problem, file=sys.stderr)
    sys.exit(2)


def main():
    names = ("FALCON_BASE_URL", "FALCON_CLIENT_ID", "FALCON_CLIENT_SECRET")
    base_url, client_id, client_secret = (os.environ.get(name) or stop(f"{name} is not set.") for name in names)
    if len(sys.argv) not in (2, 3) or not all(argument.strip() for argument in sys.argv):
        stop("Usage: python3 export_images.py <file> [filter]. No argument may be empty.")
    base_url = base_url.rstrip("/")
    http = httpx.Client(auth=Login(base_url, client_id, client_secret), timeout=60)
    api = Client(base_url, http_client=http, retry={"retries": TRIES})
    try:
        export(api, sys.argv[1], sys.argv[2] if len(sys.argv) == 3 else None)
    except ApiError as error:
        stop(f"{error}: {error.body}")
    except (IncompleteList, ApiTimeoutError, httpx.HTTPError, OSError) as error:
        stop(error)


if __name__ == "__main__":
    main()
