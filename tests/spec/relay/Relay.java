// The Java client's relay: see story.py. The client must be compiled with -parameters.

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import duelbook.ApiClient;
import duelbook.ApiException;
import duelbook.ApiResponse;
import duelbook.model.Problem;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

public class Relay {
  static final ObjectMapper MAPPER = ApiClient.createDefaultObjectMapper();
  static final HttpClient HTTP = HttpClient.newHttpClient();

  /** A client gives each service new ones of these two, which would have to warm up each time. */
  static final ApiClient CLIENT =
      new ApiClient() {
        @Override
        public ObjectMapper getObjectMapper() {
          return MAPPER;
        }

        @Override
        public HttpClient getHttpClient() {
          return HTTP;
        }
      };

  /** The same for the spec's `dry_run` and the client's `dryRun`. */
  static String plain(String name) {
    return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }

  static Object service(Class<?> api, JsonNode call) throws ReflectiveOperationException {
    CLIENT.setRequestInterceptor(
        request -> {
          request.header("Authorization", "Bearer " + call.get("token").asText());
          // The client sends a file's name in place of its content.
          if (call.get("body").isTextual()) {
            request.POST(BodyPublishers.ofString(call.get("body").asText()));
          }
        });
    return api.getConstructor(ApiClient.class).newInstance(CLIENT);
  }

  /** The overload that takes each parameter by itself, and no headers. */
  static Method method(Class<?> api, String operation) {
    return Arrays.stream(api.getMethods())
        .filter(it -> plain(it.getName()).equals(plain(operation + "WithHttpInfo")))
        .filter(
            it ->
                Arrays.stream(it.getParameterTypes())
                    .noneMatch(type -> type == Map.class || type.getEnclosingClass() == api))
        .findAny()
        .orElseThrow();
  }

  static Object[] arguments(Method method, JsonNode call) {
    var given = new HashMap<String, JsonNode>();
    for (var place : call.get("parameters")) {
      place.fieldNames().forEachRemaining(name -> given.put(plain(name), place.get(name)));
    }
    return Arrays.stream(method.getParameters())
        .<Object>map(
            it -> {
              var value = given.getOrDefault(plain(it.getName()), call.get("body"));
              var type = MAPPER.constructType(it.getParameterizedType());
              return it.getType() == File.class ? new File("") : MAPPER.convertValue(value, type);
            })
        .toArray();
  }

  static JsonNode answer(JsonNode call) throws Exception {
    var tag = call.get("tag").asText();
    var name = tag.substring(0, 1).toUpperCase(Locale.ROOT) + tag.substring(1);
    var api = Class.forName("duelbook.api." + name + "Api");
    var method = method(api, call.get("operation").asText());
    var instance = service(api, call);
    var answer = MAPPER.createObjectNode();
    try {
      var response = (ApiResponse<?>) method.invoke(instance, arguments(method, call));
      return answer.put("status", response.getStatusCode()).putPOJO("body", response.getData());
    } catch (InvocationTargetException failure) {
      if (failure.getCause() instanceof ApiException refusal && refusal.getCode() >= 400) {
        var problem = MAPPER.readValue(refusal.getResponseBody(), Problem.class);
        return answer.put("status", refusal.getCode()).putPOJO("body", problem);
      }
      throw failure;
    }
  }

  public static void main(String[] arguments) throws Exception {
    CLIENT.updateBaseUri(System.getenv("DUELBOOK_URL"));
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (var line = input.readLine(); line != null; line = input.readLine()) {
      System.out.writeBytes(MAPPER.writeValueAsBytes(answer(MAPPER.readTree(line))));
      System.out.println();
    }
  }
}
