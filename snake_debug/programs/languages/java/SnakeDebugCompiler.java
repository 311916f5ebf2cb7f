import java.io.*;
import java.nio.charset.StandardCharsets;
import javax.tools.ToolProvider;

/**
 * Runs javac again and again in one JVM, where it is several times faster than when started anew.
 *
 * <p>Each line of input is its arguments, between tabs. Each reply is the exit code and the length
 * of what javac said, on one line, and then those bytes.
 */
public final class SnakeDebugCompiler {
    public static void main(String[] args) throws IOException {
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            int code = ToolProvider.getSystemJavaCompiler().run(null, said, said, line.split("\t"));
            System.out.print(code + " " + said.size() + "\n");
            said.writeTo(System.out);
            System.out.flush();
        }
    }
}
