n, _, q = gets.split.map(&:to_i)
dice = Array.new(n) { gets.split.map(&:to_i) }
q.times do
  number, sign = gets.split
  index = number.to_i - 1
  position, top, front = dice[index]
  if sign == "+"
    dice[index] = [position + 1, 7 - front, top]
  else
    dice[index] = [position - 1, front, 7 - top]
  end
end
dice.each do |position, top, _|
  puts "#{position} #{top}"
end
