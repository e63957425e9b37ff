title: The beta node labels for OS and architecture are deprecated
why: >-
  `kubernetes.io/os` and `kubernetes.io/arch` replaced `beta.kubernetes.io/os` and
  `beta.kubernetes.io/arch` in 1.14. Kubelets still set the old labels, and no release is named for
  their removal. Whatever requires one cannot be scheduled on a node that lacks it.
looks_at: >-
  Node selectors, affinities and topology keys of pods and pod templates, and the node constraints
  of RuntimeClasses, StorageClasses and PersistentVolumes. The labels on Nodes are no finding, nor
  is a required term that has an alternative on the stable label.
references:
  - https://kubernetes.io/docs/reference/labels-annotations-taints/
  - https://github.com/kubernetes/kubernetes/pull/73333
  - https://github.com/kubernetes/kubernetes/pull/108554
facts:
  carried:
    reads: Node
    collect: >-
      ['beta.kubernetes.io/arch', 'beta.kubernetes.io/os']
        .filter(key, key in object.metadata.?labels.orValue({}))
  classes:
    reads: node.k8s.io/RuntimeClass
    collect: >-
      ['beta.kubernetes.io/arch', 'beta.kubernetes.io/os']
        .filter(key, key in object.?scheduling.?nodeSelector.orValue({}))
        .map(key, object.metadata.name + ' ' + key)
cases:
  - name: workload
    reads: pod-spec
    timeline: &timeline
      - {release: '1.14', effect: deprecated}
    # Required terms are alternatives, so one is harmless beside a stable term that asks no more.
    match: >-
      !mentions([?podSpec.?nodeSelector, ?podSpec.?affinity, ?podSpec.?topologySpreadConstraints], 'beta.kubernetes.io/') ? [] :
      cel.bind(beta, ['beta.kubernetes.io/arch', 'beta.kubernetes.io/os'],
      cel.bind(selected, beta.filter(key, key in podSpec.?nodeSelector.orValue({})),
      cel.bind(affinity, podSpec.?affinity.orValue({}),
      cel.bind(terms, affinity.?nodeAffinity.?requiredDuringSchedulingIgnoredDuringExecution.?nodeSelectorTerms
        .orValue([]).map(term, term.?matchExpressions.orValue([])),
      cel.bind(ofNodes,
        (terms.filter(term, !terms.exists(other, size(other) > 0 && other.all(o,
            !(o.?key.orValue('') in beta) && term.exists(e,
              e.?key.orValue('') in [o.?key.orValue(''), 'beta.' + o.?key.orValue('')]
              && e.?operator.orValue('') == o.?operator.orValue('')
              && e.?values.orValue([]) == o.?values.orValue([])))))
          + affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue([])
            .map(term, term.?preference.?matchExpressions.orValue([])))
        .flatten().map(e, e.?key.orValue('')).filter(key, key in beta),
      cel.bind(ofTopology,
        ([affinity.?podAffinity.orValue({}), affinity.?podAntiAffinity.orValue({})].map(rules,
            rules.?requiredDuringSchedulingIgnoredDuringExecution.orValue([])
            + rules.?preferredDuringSchedulingIgnoredDuringExecution.orValue([])
              .map(term, term.?podAffinityTerm.orValue({}))).flatten()
          + podSpec.?topologySpreadConstraints.orValue([]))
        .map(term, term.?topologyKey.orValue('')).filter(key, key in beta),
      size(selected + ofNodes + ofTopology) == 0 ? [] : [{
        'keys': beta.filter(key, key in selected + ofNodes + ofTopology),
        'fields': (size(selected) > 0 ? ['`nodeSelector`'] : [])
          + (size(ofNodes) > 0 ? ['`nodeAffinity`'] : [])
          + (size(ofTopology) > 0 ? ['`topologyKey`'] : []),
        'class': object.kind == 'Pod' && size(ofNodes + ofTopology) == 0
          ? podSpec.?runtimeClassName.orValue('') : ''}]))))))
    # Admission copies a RuntimeClass's selector into its Pods, and the class is what to edit.
    confirm: "!known.classes || !item.keys.all(key, item.class + ' ' + key in facts.classes)"
    subject: labels
    message: &message >-
      uses {{ item.keys.map(key, '`' + key + '`') }} in {{ item.fields }}{{
      known.carried && cluster.nodes > 0 && item.keys.exists(key, !(key in facts.carried))
      ? ', and no node matches that' : '' }}
    fix: &fix Use {{ item.keys.map(key, '`' + key.substring(5) + '`') }} instead, with the same values.
    advice: &advice Use `kubernetes.io/os` and `kubernetes.io/arch` instead, with the same values.
    edit:
      steps:
        - {at: [$pod, spec, nodeSelector, '*'], if: key in item.keys, rename: key.substring(5)}
        - {at: [$pod, spec, affinity, nodeAffinity, '**', key], if: value in item.keys, replace: value.substring(5)}
        - at: [$pod, spec, affinity|topologySpreadConstraints, '**', topologyKey]
          if: value in item.keys
          replace: value.substring(5)

  - name: runtime-class
    reads: node.k8s.io/RuntimeClass
    timeline: *timeline
    match: >-
      [['beta.kubernetes.io/arch', 'beta.kubernetes.io/os']
        .filter(key, key in object.?scheduling.?nodeSelector.orValue({}))]
      .filter(keys, size(keys) > 0).map(keys, {'keys': keys, 'fields': ['`scheduling.nodeSelector`']})
    subject: labels
    message: *message
    fix: *fix
    advice: *advice
    edit:
      steps:
        - {at: [scheduling, nodeSelector, '*'], if: key in item.keys, rename: key.substring(5)}

  - name: storage-class
    reads: storage.k8s.io/StorageClass
    timeline: *timeline
    match: >-
      [['beta.kubernetes.io/arch', 'beta.kubernetes.io/os'].filter(key,
        object.?allowedTopologies.orValue([]).exists(term,
          term.?matchLabelExpressions.orValue([]).exists(e, e.?key.orValue('') == key)))]
      .filter(keys, size(keys) > 0).map(keys, {'keys': keys, 'fields': ['`allowedTopologies`']})
    subject: labels
    message: *message
    fix: *fix
    advice: *advice
    edit:
      steps:
        - {at: [allowedTopologies, '**', key], if: value in item.keys, replace: value.substring(5)}

  - name: volume
    reads: PersistentVolume
    timeline: *timeline
    match: >-
      cel.bind(terms, object.?spec.?nodeAffinity.?required.?nodeSelectorTerms.orValue([])
        .map(term, term.?matchExpressions.orValue([])),
      [['beta.kubernetes.io/arch', 'beta.kubernetes.io/os'].filter(key, terms.exists(term,
        term.exists(e, e.?key.orValue('') == key)
        && !terms.exists(other, size(other) > 0 && other.all(o,
          !o.?key.orValue('').startsWith('beta.') && term.exists(e,
            e.?key.orValue('') in [o.?key.orValue(''), 'beta.' + o.?key.orValue('')]
            && e.?operator.orValue('') == o.?operator.orValue('')
            && e.?values.orValue([]) == o.?values.orValue([]))))))])
      .filter(keys, size(keys) > 0).map(keys, {'keys': keys, 'fields': ['`nodeAffinity`']})
    subject: labels
    message: *message
    fix: >-
      Use {{ item.keys.map(key, '`' + key.substring(5) + '`') }} instead. If the server refuses the
      edit, set the reclaim policy to `Retain` and create the PersistentVolume again.
    advice: *advice

examples:
  - name: several uses in one workload are one finding
    from: '1.30'
    objects:
      - &node
        apiVersion: v1
        kind: Node
        metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, beta.kubernetes.io/arch: amd64}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web, namespace: shop}
        spec:
          template:
            spec:
              nodeSelector: {beta.kubernetes.io/os: linux}
              affinity:
                nodeAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    nodeSelectorTerms:
                      - &beta {matchExpressions: [{key: beta.kubernetes.io/arch, operator: In, values: [amd64]}]}
                      - {matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [arm64]}]}
    expect:
      - case: workload
        severity: warning
        message: '`beta.kubernetes.io/arch` and `beta.kubernetes.io/os` in `nodeSelector` and `nodeAffinity`'
        fix: '`kubernetes.io/arch` and `kubernetes.io/os`'

  - name: preferences and topology keys, where no node has the label
    from: '1.30'
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: node-1}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: prefers, namespace: shop}
        spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{preference: *beta}]}}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: spreads, namespace: shop}
        spec: {topologySpreadConstraints: [{topologyKey: beta.kubernetes.io/arch}]}
      - apiVersion: v1
        kind: Pod
        metadata: {name: avoids, namespace: shop}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution: [{podAffinityTerm: {topologyKey: beta.kubernetes.io/os}}]
    expect:
      - {case: workload, severity: warning, object: Pod shop/prefers, message: no node matches}
      - {case: workload, severity: warning, object: Pod shop/spreads, message: topologyKey}
      - {case: workload, severity: warning, object: Pod shop/avoids, message: topologyKey}

  - name: classes and volumes, but not the Pod that inherits a selector
    from: '1.30'
    objects:
      - apiVersion: node.k8s.io/v1
        kind: RuntimeClass
        metadata: {name: windows}
        scheduling: {nodeSelector: {beta.kubernetes.io/os: windows}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: iis, namespace: shop}
        spec: {runtimeClassName: windows, nodeSelector: {beta.kubernetes.io/os: windows}}
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local}
        allowedTopologies: [{matchLabelExpressions: [{key: beta.kubernetes.io/os, values: [linux]}]}]
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: data}
        spec: {nodeAffinity: {required: {nodeSelectorTerms: [*beta]}}}
    expect:
      - {case: runtime-class, severity: warning}
      - {case: storage-class, severity: warning}
      - {case: volume, severity: warning, fix: Retain}

  - name: look-alikes
    from: '1.30'
    objects:
      - *node
      - apiVersion: v1
        kind: Pod
        metadata: {name: either, namespace: shop, labels: {beta.kubernetes.io/os: linux}}
        spec:
          nodeSelector: {kubernetes.io/os: linux, beta.kubernetes.io/instance-type: large}
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: &either
                nodeSelectorTerms:
                  - *beta
                  - {matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]}
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: data}, spec: {nodeAffinity: {required: *either}}}
    expect: []

  - name: the stable label takes its place
    from: '1.24'
    files:
      app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            spec:
              nodeSelector:
                beta.kubernetes.io/os: linux
              containers:
                - name: app
                  image: web:1
    fixed:
      app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            spec:
              nodeSelector:
                kubernetes.io/os: linux
              containers:
                - name: app
                  image: web:1
    expect:
      - {case: workload, severity: warning}
