kind: Review
rule: sm-count-uncited
subject: sample
reason: The vendor gives the count in a talk only.
author: maintainer
until: 2027-03-31
seen: ["chip/sample: SMCount 132 cites no URL"]
digests: [0123456789ab]
