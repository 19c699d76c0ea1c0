"""Makes the calls of plan.json through the generated client, and prints each decoded reply."""

import json
import re
from types import SimpleNamespace

import container_security as sdk

with open("plan.json", encoding="utf-8") as file:
    plan = json.load(file)

configuration = sdk.Configuration(host=plan["baseUrl"])
client = sdk.ApiClient(configuration)
token = sdk.AuthApi(client).oauth2_access_token(client_id=plan["clientId"], client_secret=plan["clientSecret"])
configuration.access_token = token.access_token


def method_of(stop):
    api = getattr(sdk, stop["group"].capitalize() + "Api")(client)
    return next(getattr(api, name) for name in dir(api) if name.replace("_", "") == stop["id"].lower())


def body_argument(method, body):
    """Builds the generated model, whose name only the docstring gives."""
    model, name = re.search(r":param (\S*[A-Z]\S*) (\w+):", method.__doc__).groups()
    return {name: client.deserialize(SimpleNamespace(data=json.dumps(body)), model)}


replies = {}
for stop in plan["tour"]:
    method = method_of(stop)
    arguments = {**stop["query"], **(body_argument(method, stop["body"]) if "body" in stop else {})}
    replies[stop["id"]] = client.sanitize_for_serialization(method(**arguments))

print(json.dumps(replies))
