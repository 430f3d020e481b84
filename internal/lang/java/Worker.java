package tumble;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.FutureTask;
import javax.tools.*;
import com.sun.management.ThreadMXBean;

/**
 * A worker, as package host describes it. Given a main class, it runs that from the class path.
 * Otherwise it compiles mutants together. Each run has its classes loaded afresh.
 */
public final class Worker {
    private static final int LOADING = -1, STOPPED = -1, NOT_BUILT = -2;
    private static final ThreadMXBean METER = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Map<String, ByteArrayOutputStream> CLASSES = new HashMap<>();
    private static final Map<Integer, String> MAIN_CLASSES = new HashMap<>();
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager LIBRARIES = COMPILER.getStandardFileManager(null, null, null);

    /** Since Java 25, main may be an instance's, and have no parameter. */
    private static final boolean SHORT_MAINS = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    private static long runs, ticks, allowed, deadline;

    private Worker() {}

    /** Called by each turn of a mutant's loops. Its time starts late, when the libraries have loaded. */
    public static void tick() {
        final int period = 128;
        if (++ticks == period) {
            deadline = METER.getCurrentThreadCpuTime() + allowed;
        } else if (ticks % period == 0 && METER.getCurrentThreadCpuTime() > deadline) {
            throw new Exit(STOPPED);
        }
    }

    /** Stands for System.exit. */
    public static void exit(int status) {
        throw new Exit(status & 0xFF);
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
        final int status;

        Exit(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }

    private static final class Mutant extends SimpleJavaFileObject {
        final String text;

        Mutant(int id, String text) {
            super(URI.create("mutant:///" + id), Kind.SOURCE);
            this.text = text;
        }

        @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
        @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
    }

    /** A new loader for each case gives the mutant fresh static fields. */
    private static final class Loader extends ClassLoader {
        Loader() { super(Worker.class.getClassLoader()); }

        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!CLASSES.containsKey(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            byte[] code = CLASSES.get(name).toByteArray();
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** Fills CLASSES. One error stops all output, so it goes on without the mutants that have any. */
    private static void compile(String[] texts) {
        CLASSES.clear();
        MAIN_CLASSES.clear();
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(LIBRARIES) {
            @Override public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("class:///"), kind) {
                    @Override public OutputStream openOutputStream() {
                        CLASSES.put(name, new ByteArrayOutputStream());
                        return CLASSES.get(name);
                    }
                };
            }
        };
        List<String> options = Arrays.asList("-proc:none", "-g:none", "-nowarn", "-Xmaxerrs", "100000",
            "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW");
        List<Mutant> left = new ArrayList<>();
        for (String text : texts) {
            left.add(new Mutant(left.size(), text));
        }
        while (!left.isEmpty()) {
            Set<JavaFileObject> refused = new HashSet<>();
            DiagnosticListener<JavaFileObject> listener = message -> {
                if (message.getKind() == Diagnostic.Kind.ERROR) {
                    refused.add(message.getSource());
                }
            };
            COMPILER.getTask(new StringWriter(), files, listener, options, null, left).call();
            if (!left.removeAll(refused)) {
                return;
            }
        }
    }

    private static void readClasses(Path folder) throws IOException {
        for (Path file : Files.walk(folder).filter(path -> path.toString().endsWith(".class")).toArray(Path[]::new)) {
            String name = folder.relativize(file).toString().replace(File.separatorChar, '.').replaceFirst("\\.class$", "");
            Files.copy(file, CLASSES.computeIfAbsent(name, unused -> new ByteArrayOutputStream()));
        }
    }

    private static Method mainOf(String name) throws ReflectiveOperationException {
        Class<?> owner = new Loader().loadClass(name);
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            if (!SHORT_MAINS) {
                throw none;
            }
            main = owner.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        return main;
    }

    private static void call(Method main) throws ReflectiveOperationException {
        Object instance = null;
        if (SHORT_MAINS && !Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static String mainClass(int mutant) {
        for (String name : CLASSES.keySet()) {
            try {
                if (name.startsWith("v" + mutant + ".")) {
                    return mainOf(name).getDeclaringClass().getName();
                }
            } catch (ReflectiveOperationException | LinkageError notThisOne) {
                continue;
            }
        }
        return null;
    }

    private static int statusOf(String mainClass) {
        try {
            call(mainOf(mainClass));
            return 0;
        } catch (InvocationTargetException thrown) {
            return thrown.getCause() instanceof Exit ? ((Exit) thrown.getCause()).status : 1;
        } catch (Exit exit) {
            return exit.status;
        } catch (ReflectiveOperationException | Error failure) {
            return 1;
        }
    }

    /** As in a JVM of its own, what the program leaves in a buffer is lost. */
    private static Void run(String mainClass, byte[] input, int room, PrintStream reply) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, "UTF-8"));
        System.setErr(new PrintStream(errors, true, "UTF-8"));
        long time = METER.getCurrentThreadCpuTime(), memory = METER.getCurrentThreadAllocatedBytes();
        int status = mainClass == null ? NOT_BUILT : statusOf(mainClass);
        time = METER.getCurrentThreadCpuTime() - time;
        memory = METER.getCurrentThreadAllocatedBytes() - memory;
        if (status == STOPPED || Math.max(output.size(), errors.size()) > room) {
            status = STOPPED;
            output.reset();
            errors.reset();
        }
        reply.print(status + " " + time / 1000 + " " + memory + " " + output.size() + " " + errors.size() + "\n");
        output.writeTo(reply);
        errors.writeTo(reply);
        return null;
    }

    /** A mutant's stack grows with the input, since endless recursion takes as long as it has room. */
    private static long stackFor(byte[] input) {
        final long least = 512 << 10, most = 16 << 20, perByte = 256;
        return Math.min(least + perByte * input.length, most);
    }

    private static int number(DataInputStream requests) throws IOException {
        StringBuilder digits = new StringBuilder();
        for (int c = requests.read(); c > ' '; c = requests.read()) {
            digits.append((char) c);
        }
        return Integer.parseInt(digits.toString());
    }

    public static void main(String[] arguments) throws Exception {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        PrintStream replies = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        boolean hasMutants = arguments.length == 0;
        if (!hasMutants) {
            readClasses(Paths.get(System.getProperty("java.class.path")));
            MAIN_CLASSES.put(0, arguments[0]);
        }
        while (true) {
            int mutant = number(requests), microseconds = number(requests), room = number(requests);
            byte[] input = new byte[number(requests)];
            requests.readFully(input);
            if (mutant != LOADING) {
                String mainClass = MAIN_CLASSES.computeIfAbsent(mutant, Worker::mainClass);
                ticks = 0;
                allowed = 1000L * microseconds + (++runs < 50 ? 30_000_000 : 4_000_000); // The JVM starts slow.
                FutureTask<Void> running = new FutureTask<>(() -> run(mainClass, input, room, replies));
                new Thread(null, running, "main", hasMutants ? stackFor(input) : 0).start();
                running.get();
            } else {
                if (hasMutants) {
                    compile(new String(input, StandardCharsets.UTF_8).split("\0"));
                }
                replies.print("0 0 0 0 0\n");
            }
            replies.flush();
        }
    }
}
