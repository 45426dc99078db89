# From three reports (the baseline's, Orrery's at high and at low) to two Markdown tables.
def figure: . * 10 | round / 10;
def row(cells): "| " + ([cells | tostring] | join(" | ")) + " |";
def named($name): .scenes[] | select(.name == $name);
def median: sort | .[length / 2 | floor];

. as [$baseline, $high, $low]
| ($baseline | named("blackhole").median_ms) as $yardstick
| "\($high.width)x\($high.height) on \($high.renderer), milliseconds a frame", "",
  row("Workload", "Baseline", "Orrery", "Times faster", "Target"), "|---|--:|--:|--:|--:|",
  ( {nebula: 10, blackhole: 6, galaxy: 4, canyon: 2, warp: 2, post: 2} | to_entries[]
    | .key as $name
    | ($baseline | named($name).median_ms) as $theirs
    | (if $name == "post" then [$high.scenes[].post_ms] | median
       else $high | named($name).median_ms end) as $ours
    | row($name, ($theirs, $ours, $theirs / $ours | figure), .value) ),
  "",
  row("Scene", "`high`", "Worst", "`low`", "Worst", "Its way in"), "|---|--:|--:|--:|--:|--:|",
  ( $high.scenes[] | .name as $name
    | row($name, ((., ($low | named($name))) | .median_ms, .worst_ms | figure),
          ($low | named($name).way_in_ms | figure)) ),
  row("Target", ($yardstick * (0.5, 0.75, 0.2, 0.3, 0.4) | figure)), ""
