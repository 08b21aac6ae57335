name: Maintenance
type: drawback
img: systems/clan-crowe/icons/sands-of-time.svg
system:
  description: <p>The artifact must be tended at intervals, and does nothing while the task is overdue.</p>
    <p>It is worth 1 to 3 points, by how hard and how frequent the task is (a ruling).</p>
  kind: maintenance
  points: 1
  intervalDays: 28
