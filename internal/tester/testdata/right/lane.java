import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        in.nextLong();
        int q = in.nextInt();
        long[] position = new long[n];
        int[] top = new int[n], front = new int[n];
        for (int i = 0; i < n; i++) {
            position[i] = in.nextLong();
            top[i] = in.nextInt();
            front[i] = in.nextInt();
        }
        while (q-- > 0) {
            int d = in.nextInt() - 1, t = top[d], f = front[d];
            boolean plus = in.next().equals("+");
            position[d] += plus ? 1 : -1;
            top[d] = plus ? 7 - f : f;
            front[d] = plus ? t : 7 - t;
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) out.append(position[i] + " " + top[i] + "\n");
        System.out.print(out);
    }
}
