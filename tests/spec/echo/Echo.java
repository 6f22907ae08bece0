// For each line "Schema {json}": reads the JSON with the generated class, and prints it again.

import duelbook.ApiClient;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

public class Echo {
  public static void main(String[] arguments) throws Exception {
    var mapper = ApiClient.createDefaultObjectMapper();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (var line : input.lines().toList()) {
      var parts = line.split(" ", 2);
      var value = mapper.readValue(parts[1], Class.forName("duelbook.model." + parts[0]));
      System.out.writeBytes(mapper.writeValueAsBytes(value));
      System.out.println();
    }
  }
}
