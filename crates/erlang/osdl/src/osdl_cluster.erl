%% @private
%% Chooses the nodes for an area and for its copies. Each choice asks the nodes themselves, since a
%% stale answer could hide the newest copy. Those that do not run the application are passed over.
-module(osdl_cluster).

-export([start_area/1, copies/1, place_copies/1]).
-export([running/1, holding/1]).

%% `busy' if any node knows of a worker. For a moment after nodes connect, `global' has not merged
%% their names: it would let a second worker start, then kill one of the two with its inputs.
-spec start_area(osdl:area()) -> ok | busy | no_node.
start_area(Area) ->
    Answers = ask(running, [Area]),
    IsRunning = lists:any(fun({_Node, {Worker, _Count}}) -> is_pid(Worker) end, Answers),
    case lists:sort([{Count, lot(Area, Node), Node} || {Node, {_Worker, Count}} <- Answers]) of
        _ when IsRunning -> busy;
        [{_, _, Node} | _] -> osdl_area:start(Area, Node);
        [] -> no_node
    end.

-spec copies(osdl:area()) -> [pid()].
copies(Area) -> [Copy || {_Node, {[Copy], _Count}} <- ask(holding, [Area])].

%% The nodes that should keep a copy, and the copies that are then too many. This node comes first,
%% then those that have a copy, then those that keep the fewest of other areas.
-spec place_copies(osdl:area()) -> {[node()], Spare :: [pid()]}.
place_copies(Area) ->
    Ranked = lists:sort([
        {{Node =/= node(), Held =:= [], Count, lot(Area, Node)}, Node, Held}
     || {Node, {Held, Count}} <- ask(holding, [Area])
    ]),
    {Chosen, Others} = lists:split(min(osdl_app:setting(copies), length(Ranked)), Ranked),
    {[Node || {_, Node, _} <- Chosen], [Copy || {_, _, [Copy]} <- Others]}.

%% The area's worker as far as this node knows, and how many areas it runs itself.
-spec running(osdl:area()) -> {pid() | undefined, non_neg_integer()}.
running(Area) -> {osdl_area:where(Area), length(supervisor:which_children(osdl_areas))}.

%% This node's copy of the area if it has one, and how many copies it keeps in all.
-spec holding(osdl:area()) -> {[pid()], non_neg_integer()}.
holding(Area) ->
    Copies = supervisor:which_children(osdl_copies),
    {[Copy || {{copy, Name}, Copy, _, _} <- Copies, Name =:= Area, is_pid(Copy)], length(Copies)}.

-spec ask(atom(), [term()]) -> [{node(), term()}].
ask(Function, Args) ->
    Nodes = [node() | nodes()],
    Answers = erpc:multicall(Nodes, ?MODULE, Function, Args),
    [{Node, Answer} || {Node, {ok, Answer}} <- lists:zip(Nodes, Answers)].

%% Breaks a tie differently for each area, so that those that choose at the same moment spread out.
-spec lot(osdl:area(), node()) -> non_neg_integer().
lot(Area, Node) -> erlang:phash2({Area, Node}).
