name: The War Band
color: "#24483a"
sort: 16000
