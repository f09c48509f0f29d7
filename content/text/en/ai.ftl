why-better-target = Looking ahead, { $target } is a better choice than { $who }.
