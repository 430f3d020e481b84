# A worker, as package host describes it. It runs each case in a fresh fork.

# The module keeps these names from the mutants.
module TumbleWorker
  extend self

  LOADING = STOPPED = -1
  NOT_BUILT = -2
  TIME_UP = 124

  def serve(requests, replies)
    texts = []
    while (request = requests.gets)
      mutant, microseconds, room, size = request.split.map(&:to_i)
      given = requests.read(size)
      texts = given.force_encoding("UTF-8").split("\0") if mutant == LOADING
      status, seconds, output = mutant == LOADING ? [0, 0, ""] : run(texts[mutant], given, microseconds / 1e6, room)
      replies.write("#{status} #{(seconds * 1e6).to_i} 0 #{output.bytesize} 0\n", output)
      replies.flush
    end
  end

  def run(text, given, seconds, room)
    code = RubyVM::InstructionSequence.compile(text, $PROGRAM_NAME)
    File.binwrite("tumble.in", given)
    before = children_time
    _, ending = Process.wait2(fork { be(code, seconds) })
    stopped = ending.signaled? || ending.exitstatus == TIME_UP || File.size("tumble.out") > room
    stopped ? [STOPPED, children_time - before, ""] : [ending.exitstatus, children_time - before, File.binread("tumble.out")]
  rescue SyntaxError
    [NOT_BUILT, 0, ""]
  end

  def be(code, seconds)
    [[$stdin, "tumble.in", "r"], [$stdout, "tumble.out", "w"], [$stderr, File::NULL, "w"]].each { |stream, *file| stream.reopen(*file) }
    Thread.new do
      sleep(0.005) until Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) > seconds + 0.02
      exit!(TIME_UP)
    end
    code.eval
  end

  def children_time
    Process.times.cutime + Process.times.cstime
  end
end

TumbleWorker.serve($stdin.dup.binmode, $stdout.dup.binmode)
