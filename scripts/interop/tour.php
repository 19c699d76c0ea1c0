<?php

// Makes the calls of plan.json through the generated client, and prints each decoded reply.

namespace ContainerSecurityAndUserManagementApi;

require "client.php";

function bodyFor(\ReflectionMethod $method, array $body): mixed
{
    $type = $method->getParameters()[0]->getType()->getName();
    // PHP does not say what an array holds, and only one body is a list.
    return $type === "array" ? array_map(AggregateQuery::fromArray(...), $body) : $type::fromArray($body);
}

$plan = json_decode(file_get_contents("plan.json"), true);
$api = new Client(new Config(serverUrl: $plan["baseUrl"], auth: ["bearer" => $plan["token"]]));
$replies = [];
foreach ($plan["tour"] as $stop) {
    $method = new \ReflectionMethod($api, $stop["id"]);
    $arguments = isset($stop["body"]) ? ["body" => bodyFor($method, $stop["body"])] : [];
    foreach ($stop["query"] as $name => $value) {
        $arguments[lcfirst(str_replace("_", "", ucwords($name, "_")))] = $value;
    }
    $replies[$stop["id"]] = $method->invokeArgs($api, $arguments)->toArray();
}
echo json_encode($replies);
