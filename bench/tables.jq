# To two Markdown tables, from Orrery's whole reports at high and at low, and then reports on single
# workloads: the baseline's and Orrery's in turn.
def figure: . * 10 | round / 10;
def row(cells): "| " + ([cells | tostring] | join(" | ")) + " |";
def named($name): .scenes[] | select(.name == $name);
def median: sort | .[length / 2 | floor];

def turns($side): [range(2 + $side; length; 2) as $i | .[$i].scenes[]];
def typical($name):
  map(if .name == $name then .median_ms elif $name == "post" then .post_ms else null end | values)
  | median;

. as [$high, $low] | turns(0) as $baseline | turns(1) as $orrery
| ($baseline | typical("blackhole")) as $yardstick
| "\($high.width)x\($high.height) on \($high.renderer), milliseconds a frame", "",
  row("Workload", "Baseline", "Orrery", "Times faster", "Target"), "|---|--:|--:|--:|--:|",
  ( {nebula: 10, blackhole: 6, galaxy: 4, canyon: 2, warp: 2, post: 2} | to_entries[]
    | .key as $name
    | ($baseline | typical($name)) as $theirs | ($orrery | typical($name)) as $ours
    | row($name, ($theirs, $ours, $theirs / $ours | figure), .value) ),
  "",
  row("Scene", "`high`", "Worst", "`low`", "Worst", "Its way in"), "|---|--:|--:|--:|--:|--:|",
  ( $high.scenes[] | .name as $name
    | row($name, ((., ($low | named($name))) | .median_ms, .worst_ms | figure),
          ($low | named($name).way_in_ms | figure)) ),
  row("Target", ($yardstick * (0.5, 0.75, 0.2, 0.3, 0.4) | figure)), ""
