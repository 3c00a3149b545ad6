# A wrong solution to cses-1623: each apple joins whichever group is lighter so far.
read -r _
read -r weights
gap=0
for weight in $weights; do
	gap=$((gap > weight ? gap - weight : weight - gap))
done
echo "$gap"
