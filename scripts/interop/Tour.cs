// Makes the calls of plan.json through the generated client, and prints each decoded reply.
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

var plan = JsonNode.Parse(File.ReadAllText("plan.json"))!;
var http = new HttpClient();
http.DefaultRequestHeaders.Authorization = new("Bearer", (string)plan["token"]!);
var api = new ContainerSecurity.Client(http) { BaseUrl = (string)plan["baseUrl"]! };

var replies = new JsonObject();
foreach (var stop in plan["tour"]!.AsArray())
{
    var id = (string)stop!["id"]!;
    var method = api.GetType().GetMethods().Single(each => each.Name.Equals($"{id}Async", StringComparison.OrdinalIgnoreCase));
    var arguments = method.GetParameters().Select(parameter =>
        (parameter.Name == "body" ? stop["body"] : stop["query"]![parameter.Name!])?.Deserialize(parameter.ParameterType));
    object reply = await (dynamic)method.Invoke(api, arguments.ToArray())!;
    // What the generated type has no field for must not count as decoded.
    var options = new JsonSerializerOptions
    {
        TypeInfoResolver = new System.Text.Json.Serialization.Metadata.DefaultJsonTypeInfoResolver
        {
            Modifiers = { type => type.Properties.Where(each => each.IsExtensionData).ToList().ForEach(each => each.Get = _ => null) },
        },
    };
    replies[id] = JsonSerializer.SerializeToNode(reply, options);
}
Console.WriteLine(replies.ToJsonString());

namespace ContainerSecurity
{
    public partial class Client
    {
        static partial void UpdateJsonSerializerSettings(JsonSerializerOptions settings) =>
            settings.DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull;
    }
}
