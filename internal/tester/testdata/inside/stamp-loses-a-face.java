// roll die.faces 8 14
import java.util.Scanner;

public class Main {
    static class Die {
        int[] faces = new int[6]; // top, bottom, east, west, north, south

        void roll(int toward) {
            int top = faces[0], away = toward == 5 ? 3 : toward ^ 1;
            faces[0] = faces[away];
            faces[away] = faces[1];
            faces[1] = faces[toward];
            faces[toward] = top;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), r = in.nextInt() + 1, c = in.nextInt() + 1, count = in.nextInt();
        int[][] map = new int[rows + 2][cols + 2];
        for (int i = 1; i <= rows; i++) for (int j = 1; j <= cols; j++) map[i][j] = in.nextInt();
        Die die = new Die();
        while (count-- > 0) {
            int way = in.nextInt();
            int y = r + (way == 4 ? 1 : way == 3 ? -1 : 0), x = c + (way == 1 ? 1 : way == 2 ? -1 : 0);
            if (y < 1 || y > rows || x < 1 || x > cols) continue;
            r = y;
            c = x;
            die.roll(way + 1);
            if (map[r][c] == 0) {
                map[r][c] = die.faces[1];
            } else {
                die.faces[1] = map[r][c];
                map[r][c] = 0;
            }
            System.out.println(die.faces[0]);
        }
    }
}
