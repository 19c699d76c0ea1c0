// Makes the calls of plan.json through the generated client, and prints each decoded reply.
import containersecurityandusermanagementapi.Client;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

@SuppressWarnings("unchecked")
public class Tour {
    static Object body(Type type, Object json) throws Exception {
        if (!(type instanceof ParameterizedType list)) {
            return ((Class<?>) type).getMethod("fromJson", Object.class).invoke(null, json);
        }
        var items = new ArrayList<>();
        for (var item : (List<?>) json) items.add(body(list.getActualTypeArguments()[0], item));
        return items;
    }

    static Object parameters(Class<?> type, Map<String, Object> query) throws Exception {
        var parameters = type.getConstructor().newInstance();
        for (var entry : query.entrySet()) {
            var name = entry.getKey().replace("_", "");
            var field = Arrays.stream(type.getFields()).filter(each -> each.getName().equalsIgnoreCase(name)).findFirst();
            field.orElseThrow().set(parameters, entry.getValue());
        }
        return parameters;
    }

    static Object call(Client api, Map<String, Object> stop) throws Exception {
        var method = Arrays.stream(Client.class.getMethods())
            .filter(each -> each.getName().equalsIgnoreCase((String) stop.get("id")))
            .max(Comparator.comparingInt(Method::getParameterCount))
            .orElseThrow();
        var arguments = new ArrayList<>();
        for (var parameter : method.getParameters()) {
            arguments.add(parameter.getType().getSimpleName().endsWith("Params")
                ? parameters(parameter.getType(), (Map<String, Object>) stop.get("query"))
                : body(parameter.getParameterizedType(), stop.get("body")));
        }
        return method.invoke(api, arguments.toArray());
    }

    public static void main(String[] args) throws Exception {
        var plan = (Map<String, Object>) Client.Json.parse(Files.readString(Path.of("plan.json")));
        var auth = new Client.Auth().bearer((String) plan.get("token"));
        var api = new Client(new Client.Config().serverUrl((String) plan.get("baseUrl")).auth(auth));
        var replies = new LinkedHashMap<String, Object>();
        for (var stop : (List<Map<String, Object>>) plan.get("tour")) replies.put((String) stop.get("id"), call(api, stop));
        System.out.write(Client.Json.write(replies).getBytes("UTF-8"));
        System.out.flush();
    }
}
