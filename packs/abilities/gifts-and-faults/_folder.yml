name: Gifts and Faults
color: "#24483a"
sort: 15000
