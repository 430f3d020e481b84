using System;
using System.Text;

class Lane {
    static int[] ReadNumbers() { return Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse); }

    static void Main() {
        int[] first = ReadNumbers();
        int[][] dice = new int[first[0]][];
        for (int i = 0; i < first[0]; i++) dice[i] = ReadNumbers();
        for (int i = 0; i < first[2]; i++) {
            string[] roll = Console.ReadLine().Split(' ');
            int[] die = dice[int.Parse(roll[0]) - 1];
            int top = die[1], front = die[2];
            if (roll[1] == "+") {
                die[0]++;
                die[1] = 7 - front;
                die[2] = top;
            } else {
                die[0]--;
                die[1] = front;
                die[2] = 7 - top;
            }
        }
        var output = new StringBuilder();
        foreach (int[] die in dice) output.Append(die[0] + " " + die[1] + "\n");
        Console.Write(output);
    }
}
