"""Makes the calls of plan.json through the generated client, and prints each decoded reply."""

import json
import typing

import client as sdk

with open("plan.json", encoding="utf-8") as file:
    plan = json.load(file)

api = sdk.Client(plan["baseUrl"], auth={"bearer": plan["token"]})
replies = {}
for stop in plan["tour"]:
    method = next(getattr(api, name) for name in dir(api) if name.replace("_", "") == stop["id"].lower())
    arguments = dict(stop["query"])
    if "body" in stop:
        arguments["body"] = sdk.decode(typing.get_type_hints(method)["body"], stop["body"])
    replies[stop["id"]] = sdk.encode(method(**arguments))

print(json.dumps(replies))
