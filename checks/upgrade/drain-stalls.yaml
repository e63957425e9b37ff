title: A drain cannot finish
why: >-
  A drain evicts pods as their budgets allow, and a budget allows the next eviction only when the last
  pod's replacement is ready. If that fits on no node, the drain stops, with part of the pool upgraded.
looks_at: >-
  The upgrade of each pool, played node by node with the scheduler's filters, in many orders. A stall
  in every order is a blocker, and one in some a warning. It also looks at pods that return to a
  cordoned node, and at annotations and grace periods that outlast the provider's patience. It leaves
  alone a pod that only waits until its node returns, and budgets that refuse already today.
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
  - https://kubernetes.io/docs/concepts/scheduling-eviction/api-eviction/
cases:
  - name: fits-nowhere
    reads: &reads [model.placement, model.budgets]
    needs: &needs [model.nodes, model.pods]
    phase: nodes
    timeline: &always
      - {effect: stops-working}
    applies: &drains cluster.drains
    provider_mends: false
    subject: '{{ item.workload }}'
    message: >-
      {{ item.condition }}the drain of {{ item.node }} in the pool {{ item.pool }} stops: a replacement
      pod fits nowhere ({{ item.reason }}), so the budget `{{ item.budget }}` stays shut and
      {{ item.then }}{{ item.others == [] ? '' : '; the lack of room can also hit ' }}{{ item.others }}
    fix: '{{ item.remedy }}'
    advice: >-
      Add a node to the pool, or upgrade with a surge. Or loosen the rule that keeps the pod off the
      other nodes. A finding names the smallest change that worked in the simulation.

  - name: returns
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    subject: returns
    message: >-
      {{ item.detail ? 'names its node' : 'tolerates a cordon' }}, so its pod can go straight back to
      {{ item.node }} in the pool {{ item.pool }} while that is drained; if the drain looks again, it
      never ends and {{ item.then }}
    fix: >-
      {{ item.detail ? 'Remove `nodeName` from its pod template, and select nodes by a label.'
      : 'Tolerate the taints that it needs by their keys, and not `node.kubernetes.io/unschedulable` or all.' }}
    advice: Tolerate only the taints that the pod needs, and remove `nodeName` from its template.

  - name: pod-holds
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    subject: hold
    message: >-
      its pod on {{ item.node }} has the annotation `{{ item.detail }}`, which holds back the upgrade of
      the pool {{ item.pool }}: {{ item.then }}
    fix: >-
      Remove the annotation for the upgrade, or restart the pods yourself once the pool has drifted.
      A `terminationGracePeriod` in the NodePool sets a deadline.

  - name: node-holds
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    subject: hold
    message: the annotation `{{ item.detail }}` keeps the node from being replaced until it expires
    fix: Remove the annotation from the node, and from the template of its NodePool.

  - name: frozen-pool
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    subject: frozen
    message: has a disruption budget of no nodes at any hour, so its nodes are replaced only as they expire
    fix: Give that budget a `schedule`, or `reasons` that leave out `Drifted`.

  - name: long-grace
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    subject: grace
    message: >-
      its pod on {{ item.node }} in the pool {{ item.pool }} may take {{ item.detail }} seconds to end,
      but {{ item.then }}
    fix: >-
      Make sure that it ends sooner, and lower `terminationGracePeriodSeconds` to match. Or move its
      pods yourself before the upgrade.

  - name: not-modelled
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    at_most: info
    subject: not-modelled
    message: it is not known whether its pods find another node, because {{ item.detail }}
    fix: Before the upgrade, cordon the node of one pod, delete that pod, and see that it comes back.

  - name: not-played
    reads: *reads
    needs: *needs
    phase: nodes
    timeline: *always
    applies: *drains
    at_most: info
    message: the upgrade of the pool {{ item.name }} was not played, because {{ item.cause }}
    fix: Before the upgrade, drain its fullest node, and see that every pod comes back.

examples:
  - name: two full nodes, each with two pods under one budget
    from: '1.31'
    objects: &full
      - &a {apiVersion: v1, kind: Node, metadata: {name: a}, status: &room {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}}}
      - &b {apiVersion: v1, kind: Node, metadata: {name: b}, status: *room}
      - &web
        apiVersion: v1
        kind: Pod
        metadata: &pod
          name: web-0
          namespace: shop
          labels: {app: web}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
        spec: &on-a {nodeName: a, containers: [{resources: {requests: {cpu: '1'}}}]}
        status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      - &web-1 {<<: *web, metadata: {<<: *pod, name: web-1}}
      - {<<: *web, metadata: {<<: *pod, name: web-2}, spec: &on-b {<<: *on-a, nodeName: b}}
      - {<<: *web, metadata: {<<: *pod, name: web-3}, spec: *on-b}
      - &budget
        apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: {name: web, namespace: shop}
        spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    expect:
      - case: fits-nowhere
        severity: blocker
        object: StatefulSet shop/web
        message: '(0/2 nodes are available: 1 Insufficient cpu, 1 node(s) were unschedulable), so the budget `web` stays shut and the drain waits without end'
        fix: 'with one more node of this pool, or with `maxSurge: 1`'

  - name: the same with a surge
    from: '1.31'
    upgrade: {max-surge: '1'}
    objects: *full
    expect: []

  - name: the same where nodes are not drained
    from: '1.31'
    upgrade: {node-upgrade: none}
    objects: *full
    expect: []
    outcome: not-applicable

  - name: an autoscaler may add the node
    from: '1.31'
    objects:
      - *a
      - {<<: *b, status: {allocatable: {cpu: 500m, memory: 8Gi, pods: '110'}}}
      - *web
      - *web-1
      - *budget
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: cluster-autoscaler-status, namespace: kube-system}}
    expect:
      - {case: fits-nowhere, severity: warning, message: unless an autoscaler adds a node}

  - name: a pod that only waits until its node returns
    from: '1.31'
    objects:
      - *a
      - *b
      - {<<: *web, spec: &large {nodeName: a, containers: [{resources: {requests: {cpu: '2'}}}]}}
      - {<<: *web-1, spec: {<<: *large, nodeName: b}}
      - *budget
    expect: []

  - name: a cluster of one node
    from: '1.31'
    objects: [*a, *web, *web-1, *budget]
    expect: []

  - name: a pod that tolerates every taint
    from: '1.31'
    objects:
      - *a
      - *b
      - &tolerant {<<: *web, spec: {<<: *on-a, tolerations: [{operator: Exists}]}}
      # It makes `b` the fuller node.
      - &agent
        apiVersion: v1
        kind: Pod
        metadata: {name: agent-b, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
        spec: {nodeName: b, containers: [{name: a, resources: {requests: {cpu: 200m}}}]}
        status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    expect:
      - {case: returns, severity: warning, message: tolerates a cordon}

  - name: the same where the other node is as good, so that it soon leaves
    from: '1.31'
    objects: [*a, *b, *tolerant]
    expect: []

  - name: the same of a Deployment, whose new pod finds the old one still there
    from: '1.31'
    objects:
      - *a
      - *b
      - {<<: *tolerant, metadata: &replica {<<: *pod, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}}
      - *agent
    expect: []

  - name: the same where the emptied node is the best even so
    from: '1.31'
    objects:
      - *a
      - *b
      - {<<: *web, metadata: *replica, spec: {nodeName: a, tolerations: [{operator: Exists}], containers: [{resources: {requests: {cpu: 50m}}}]}}
      - *agent
    expect:
      - {case: returns, severity: warning, message: tolerates a cordon}

  - name: Karpenter waits for a pod, and for a node
    from: '1.31'
    objects:
      - &drifting {<<: *a, metadata: {name: a, labels: &karpenter {karpenter.sh/nodepool: general}}}
      - {<<: *b, metadata: {name: b, labels: *karpenter, annotations: &hold {karpenter.sh/do-not-disrupt: 'true'}}}
      - &holding {<<: *web, metadata: {<<: *pod, annotations: *hold}, spec: {<<: *on-a, terminationGracePeriodSeconds: 86400}}
    expect:
      - {case: pod-holds, severity: blocker, object: StatefulSet shop/web, message: Karpenter waits without end}
      - {case: node-holds, severity: warning, nodes: [b]}

  - name: a DaemonSet with that annotation holds every node
    from: '1.31'
    objects:
      - *drifting
      - {<<: *web, metadata: {name: agent-x, namespace: shop, annotations: *hold, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}}
    expect:
      - {case: pod-holds, severity: blocker, object: DaemonSet shop/agent}

  - name: a NodePool with a deadline and a budget of no nodes
    from: '1.31'
    objects:
      - *drifting
      - *holding
      - apiVersion: karpenter.sh/v1
        kind: NodePool
        metadata: {name: general}
        spec: {template: {spec: {terminationGracePeriod: 48h0m0s}}, disruption: {budgets: [{nodes: '0'}]}}
    expect:
      - {case: pod-holds, severity: warning, message: by force after 48 hours}
      - {case: frozen-pool, severity: warning, object: NodePool general}

  - name: the annotation on a node that Karpenter does not own, and on a Job
    from: '1.31'
    objects:
      - *a
      - {<<: *b, metadata: {name: b, labels: *karpenter}}
      - *holding
      - <<: *web
        metadata: {name: job-x, namespace: shop, annotations: *hold, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: job, controller: true}]}
        spec: *on-b
    expect: []

  - name: a grace period that is longer than EKS waits
    from: '1.31'
    objects:
      - {<<: *a, metadata: {name: a, labels: {eks.amazonaws.com/nodegroup: main}}}
      - {<<: *web, spec: {<<: *on-a, terminationGracePeriodSeconds: 3600}}
    expect:
      - {case: long-grace, severity: warning, message: EKS fails the upgrade after 15 minutes}

  - name: an add-on that does not use its grace period
    from: '1.31'
    objects:
      - {<<: *a, metadata: {name: a, labels: {eks.amazonaws.com/nodegroup: main}}}
      - {<<: *web, spec: {nodeName: a, terminationGracePeriodSeconds: 3600, containers: [{image: 'velero/velero:v1.18.1'}]}}
    expect: []

  - name: a Job with such a grace period
    from: '1.31'
    objects:
      - {<<: *a, metadata: {name: a, labels: {eks.amazonaws.com/nodegroup: main}}}
      - <<: *web
        metadata: {name: job-x, namespace: shop, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: job, controller: true}]}
        spec: {<<: *on-a, terminationGracePeriodSeconds: 3600}
    expect:
      - {case: long-grace, severity: warning, object: Job shop/job}

  - name: another scheduler
    from: '1.31'
    objects: [*a, *b, {<<: *web, spec: {<<: *on-a, schedulerName: volcano}}]
    expect:
      - {case: not-modelled, severity: info, message: the scheduler volcano}

  - name: nodes that show no room
    from: '1.31'
    objects: [{<<: *a, status: {}}, *b, *web]
    expect:
      - {case: not-played, severity: info, message: the pool workers}
